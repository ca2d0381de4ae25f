# The SDK as a plugin's author meets it.

cinder_test(build.c e2e_harness)
