# What `cmake --install` and the Debian package hold beside the programs. Models, icons, sounds and translations are
# inside the editor.
set(data ${CMAKE_INSTALL_DATADIR})
install(FILES ${CMAKE_CURRENT_LIST_DIR}/tiltyard.desktop DESTINATION ${data}/applications)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/tiltyard.xml DESTINATION ${data}/mime/packages)
install(FILES resources/icons/tiltyard.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(DIRECTORY resources/samples DESTINATION ${data}/tiltyard)
install(FILES README.md DESTINATION ${data}/doc/tiltyard)
install(DIRECTORY docs DESTINATION ${data}/doc/tiltyard)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME tiltyard)
set(CPACK_PACKAGE_CONTACT "The Tiltyard project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor for a game's volumes, weapons, attack tables and flyers")
set(CPACK_PACKAGE_DESCRIPTION "Game designers place overlapping volumes and weapon bones in it, build attack
tables, play them in a live viewport and export them to their engine. The
package also holds the command line and the runtime library with its C header.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded while it runs, so that no link reveals them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, libgl1-mesa-dri, fonts-dejavu-core")
include(CPack)
