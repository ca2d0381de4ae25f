cinder_test(rules.c cinder_arena)
