# A level is picked and marked here as it is in the Level workspace.
target_link_libraries(tiltyard_playtest PRIVATE tiltyard::level)
