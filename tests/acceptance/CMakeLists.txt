cinder_test(rules.c cinder_arena)
cinder_test(towers.c plugins_sites cinder_content)
