file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
if(manual)
    qt_add_resources(tiltyard_shell manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
endif()
