#pragma once

#include <QCoreApplication>

namespace tiltyard {

class Editor;

/// The commands that change the project: they set a playtest up, and keep what came of it.
class KeepingCommands {
    Q_DECLARE_TR_FUNCTIONS(tiltyard::KeepingCommands)

public:
    static void addCasting(Editor& editor);
    static void addForEvents(Editor& editor);

private:
    static void expectEvent(Editor& editor);
    static void applySuggestion(Editor& editor);
};

} // namespace tiltyard
