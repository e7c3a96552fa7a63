#pragma once

#include "widgets/level/building/DrawTool.h"
#include "widgets/workspace/Command.h"

#include <QObject>

class QAction;

namespace tiltyard {

class Editor;

/// The commands that add to a level, and the panel that lays them out as buttons.
/// What is added stands in the middle of the view, and is selected.
class BuildCommands : public QObject {
    Q_OBJECT

public:
    explicit BuildCommands(Editor& editor);

    QWidget* makePanel();

private:
    using Addition = std::function<Path(Project&, const Vec3& ground)>;

    QAction* offer(Command command, Addition addition);
    void addDrawCommands();
    void addLevelCommands();
    void addVolumeCommands();
    void addActorCommands();
    void addEditCommands();

    Editor& editor_;
    DrawTool draw_;
    QList<QAction*> drawActions_;
    QList<QAction*> levelActions_;
    QList<QAction*> volumeActions_;
    QList<QAction*> actorActions_;
};

} // namespace tiltyard
