cinder_library(check cinder_match cinder_words)
