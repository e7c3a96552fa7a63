set(CMAKE_AUTOMOC ON)

# The widgets spend their time in Qt and in the core, so more optimisation would only slow the build.
string(REPLACE -O2 -O1 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

tiltyard_shared_headers(widgets Qt6::Widgets QAction QApplication QBoxLayout QComboBox QDialog QHeaderView QKeyEvent QLabel
    QLineEdit QMenu QPainter QPushButton QStyledItemDelegate QTimer QToolButton QTreeWidget)
set(shared_headers widgets)

tiltyard_library(document USES tiltyard::exchange tiltyard::checks Qt6::Concurrent Qt6::Widgets)

tiltyard_library(render USES tiltyard::model Qt6::Gui PRIVATE Qt6::Widgets)

tiltyard_library(viewport USES tiltyard::render Qt6::Widgets
    PRIVATE tiltyard::resources Qt6::3DCore Qt6::3DRender)

tiltyard_library(tools USES tiltyard::document tiltyard::render)

tiltyard_library(devices USES tiltyard::model Qt6::Core PRIVATE Qt6::Widgets SDL2::SDL2 PkgConfig::SndFile)

tiltyard_library(scene USES tiltyard::tools tiltyard::devices)

tiltyard_library(controls USES tiltyard::document Qt6::Svg)

tiltyard_library(inspector USES tiltyard::controls)

tiltyard_library(workspace USES tiltyard::inspector tiltyard::scene)

tiltyard_library(flyers USES tiltyard::workspace)

tiltyard_library(level USES tiltyard::flyers)

tiltyard_library(weapons USES tiltyard::workspace)

tiltyard_library(attacks USES tiltyard::workspace)

tiltyard_library(playtest USES tiltyard::workspace PRIVATE tiltyard::level tiltyard::attacks)

tiltyard_library(balance USES tiltyard::workspace tiltyard::reports)

tiltyard_library(transfer USES tiltyard::workspace)

tiltyard_library(shell USES tiltyard::viewport tiltyard::level tiltyard::weapons tiltyard::attacks
    tiltyard::playtest tiltyard::balance tiltyard::transfer)

tiltyard_folder_extras()
