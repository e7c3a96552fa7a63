#pragma once

#include <QCoreApplication>

class QMenu;

namespace tiltyard::inline model {
struct ScriptStep;
} // namespace tiltyard::inline model

namespace tiltyard::workspace {
class Editor;
} // namespace tiltyard::workspace

namespace tiltyard::playtest {

/// The timeline's edits of the scripts in the document's scenario. Each shows its effect at once.
class ScriptEdits {
    Q_DECLARE_TR_FUNCTIONS(ScriptEdits)

public:
    /// Inserts it in order of time, and selects it.
    static void add(workspace::Editor& editor, std::size_t actor, const ScriptStep& step);

    /// Fills a menu with the steps that suit this kind of actor.
    static void fillNewStepMenu(QMenu& menu, workspace::Editor& editor, std::size_t actor, double at);

    static void fillStepMenu(QMenu& menu, workspace::Editor& editor, std::size_t actor, std::size_t step);
};

} // namespace tiltyard::playtest
