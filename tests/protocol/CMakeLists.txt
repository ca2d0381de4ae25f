cinder_test(receive.c cinder_protocol)
