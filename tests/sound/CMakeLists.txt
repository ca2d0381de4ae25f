cinder_test(midi.c cinder_content cinder_scratch)
