#pragma once

#include "widgets/level/building/DrawTool.h"
#include "widgets/workspace/Command.h"

#include <QObject>

class QAction;

namespace tiltyard::workspace {
class Editor;
} // namespace tiltyard::workspace

namespace tiltyard::level {

/// The commands that add to a level, and the panel that lays them out as buttons.
/// What is added stands in the middle of the view, and is selected.
class BuildCommands : public QObject {
    Q_OBJECT

public:
    explicit BuildCommands(workspace::Editor& editor);

    QWidget* makePanel();

private:
    using AddItem = std::function<Path(Project&, const Vec3& ground)>;

    QAction* addItemCommand(workspace::Command command, AddItem addItem);
    void addDrawCommands();
    void addLevelCommands();
    void addVolumeCommands();
    void addActorCommands();
    void addEditCommands();

    workspace::Editor& editor_;
    DrawTool drawTool_;
    QList<QAction*> drawActions_;
    QList<QAction*> levelActions_;
    QList<QAction*> volumeActions_;
    QList<QAction*> actorActions_;
};

} // namespace tiltyard::level
