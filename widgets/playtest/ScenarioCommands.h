#pragma once

#include <QCoreApplication>

namespace tiltyard::workspace {
class Editor;
} // namespace tiltyard::workspace

namespace tiltyard::playtest {

/// Playtest commands that edit the project: they add actors, add expectations and apply suggested values.
class ScenarioCommands {
    Q_DECLARE_TR_FUNCTIONS(ScenarioCommands)

public:
    static void addActorCommands(workspace::Editor& editor);
    static void addEventCommands(workspace::Editor& editor);

private:
    static void expectEvent(workspace::Editor& editor);
    static void applySuggestion(workspace::Editor& editor);
};

} // namespace tiltyard::playtest
