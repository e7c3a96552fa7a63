#pragma once

#include "widgets/workspace/WorkspaceId.h"

#include <QKeySequence>
#include <QString>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace tiltyard::workspace {

enum class Menu : std::uint8_t {
    File,
    Import, ///< In File.
    Export, ///< In File.
    Edit,
    Arrange, ///< In Edit.
    Add,
    Tools,
    View,
    Camera,   ///< In View.
    Split,    ///< In View.
    Overlays, ///< In View.
    Panels,   ///< In View.
    Playtest,
    Help,
};

/// The id of a command that code looks up. `CommandIds.h` has them all.
class CommandId {
public:
    consteval explicit CommandId(const char* name) : name_(name) {}
    operator QString() const { return QLatin1String(name_); }

private:
    const char* name_;
};

/// Something that the designer can do. The editor makes it an action with a menu entry, found by the action search.
///
/// These keys are taken everywhere: Q, W, E, R, F, G, H, Space, comma, period, digits, F1, F2, Delete, and Ctrl with
/// A, C, D, N, O, Q, S, V, X, Y, Z or a digit.
struct Command {
    QString id;   ///< The action's object name, such as "level.addWater".
    QString text; ///< With an ellipsis if it asks for more.
    Menu menu = Menu::Tools;
    QString icon;
    QKeySequence shortcut;
    QString help; ///< One sentence, for the tool tip and the search.

    /// The only workspace in which it is offered. Nothing is all of them.
    std::optional<WorkspaceId> workspace;

    /// It is offered only in workspaces that `Workspace::editsInViewport`.
    bool needsHandles = false;

    /// The key of a list, such as "volumes" or "actors", whose + button in the outliner offers it.
    /// A list with no such command gets one that adds a default item.
    std::string addsTo;

    bool onToolBar = false;
    bool startsGroup = false; ///< A separator goes before it.

    std::function<void()> run;

    /// Optional. Both are asked again whenever the project, the selection, the tool or the playing state changes.
    std::function<bool()> enabled;
    std::function<bool()> checked;
};

} // namespace tiltyard::workspace
