#pragma once

#include <QCoreApplication>

class QMenu;

namespace tiltyard {

class Editor;
struct ScriptStep;

/// The timeline's edits of the scripts in the document's scenario. Each shows its effect at once.
class ScriptEdits {
    Q_DECLARE_TR_FUNCTIONS(tiltyard::ScriptEdits)

public:
    /// Inserts it in order of time, and selects it.
    static void add(Editor& editor, std::size_t actor, const ScriptStep& step);

    /// Fills a menu with the steps that suit this kind of actor.
    static void offerNewSteps(QMenu& menu, Editor& editor, std::size_t actor, double at);

    static void offerForStep(QMenu& menu, Editor& editor, std::size_t actor, std::size_t step);
};

} // namespace tiltyard
