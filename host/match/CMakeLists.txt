cinder_library(match cinder_content)
