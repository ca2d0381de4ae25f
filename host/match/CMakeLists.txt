cinder_library(match cinder_content)
target_compile_definitions(cinder_match PRIVATE CINDER_VERSION="${PROJECT_VERSION}")
