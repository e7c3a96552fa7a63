#include "widgets/level/arrange/ArrangeCommands.h"

#include "core/authoring/level/Arrange.h"
#include "core/sim/WorldDef.h"
#include "widgets/document/Document.h"
#include "widgets/level/LevelHandles.h"
#include "widgets/level/kit/PlaceTool.h"
#include "widgets/scene/Preview.h"
#include "widgets/scene/SceneSnapshot.h"
#include "widgets/tools/HandleEdits.h"
#include "widgets/tools/Picking.h"
#include "widgets/tools/SelectTool.h"
#include "widgets/workspace/CommandIds.h"
#include "widgets/workspace/Editor.h"

#include <algorithm>
#include <array>
#include <tuple>

namespace tiltyard::level {
namespace {

std::vector<Bounds> boundsOfEach(std::span<const tools::Handle> handles) {
    std::vector<Bounds> bounds;
    for (const tools::Handle& handle : handles) {
        bounds.push_back(handle.shape == tools::HandleShape::Sphere
                             ? Bounds::around(handle.transform * handle.centre, handle.size / 2.0)
                             : tools::boundsOf(handle));
    }
    return bounds;
}

} // namespace

ArrangeCommands::ArrangeCommands(workspace::Editor& editor, PlaceTool& placeTool)
    : editor_(editor), placeTool_(placeTool), measureTool_(editor.preview(), editor.selectTool()) {
    editor.addCommand({.id = workspace::commands::levelDropToFloor,
                       .text = tr("Drop to Floor"),
                       .menu = workspace::Menu::Arrange,
                       .icon = "drop-to-floor",
                       .shortcut = Qt::Key_End,
                       .help = tr("Rests each selected thing on what is under it."),
                       .workspace = workspace::WorkspaceId::Level,
                       .run = [this] { dropToFloor(); },
                       .enabled = [this] { return selectedCount() > 0; }});
    const auto addTurn = [this](const char* id, const QString& text, const QKeySequence& keys, double degrees) {
        editor_.addCommand(
            {.id = id,
             .text = text,
             .menu = workspace::Menu::Arrange,
             .icon = "rotate",
             .shortcut = keys,
             .help = tr("Rotates the selection, or the kit piece being placed, and keeps it on the grid."),
             .workspace = workspace::WorkspaceId::Level,
             .run = [this, degrees] { turn(degrees); },
             .enabled = [this] { return editor_.tool() == &placeTool_ || selectedCount() > 0; }});
    };
    addTurn("level.turnLeft", tr("Rotate 90° Anticlockwise"), Qt::Key_T, 90);
    addTurn("level.turnRight", tr("Rotate 90° Clockwise"), Qt::SHIFT | Qt::Key_T, -90);
    addAlignCommands();
    editor.addCommand({.id = "level.measure",
                       .text = tr("Measure"),
                       .menu = workspace::Menu::Arrange,
                       .icon = "measure",
                       .shortcut = Qt::Key_M,
                       .help = tr("Shows the distance between two points of the level."),
                       .workspace = workspace::WorkspaceId::Level,
                       .onToolBar = true,
                       .startsGroup = true,
                       .run = [this] { editor_.setTool(editor_.tool() == &measureTool_ ? nullptr : &measureTool_); },
                       .checked = [this] { return editor_.tool() == &measureTool_; }});
}

void ArrangeCommands::addAlignCommands() {
    using enum authoring::AlignSide;
    const std::array sides{std::tuple(Min, "Min", tr("Align %1 Minimum")),
                           std::tuple(Centre, "Centre", tr("Align %1 Centre")),
                           std::tuple(Max, "Max", tr("Align %1 Maximum"))};
    for (int axis = 0; axis < 3; ++axis) {
        const QChar letter(u'X' + axis);
        for (const auto& [side, key, text] : sides) {
            addOffsetCommand(QLatin1String("level.align") + letter + QLatin1String(key), text.arg(letter),
                             tr("Lines the selected things up along one axis."), 2, side == Min,
                             [axis, chosen = side](std::span<const Bounds> things) {
                                 return authoring::alignOffsets(things, axis, chosen);
                             });
        }
        addOffsetCommand(QLatin1String("level.distribute") + letter, tr("Distribute Along %1").arg(letter),
                         tr("Makes the gaps between three or more selected things equal."), 3, false,
                         [axis](std::span<const Bounds> things) { return authoring::distributeOffsets(things, axis); });
    }
}

void ArrangeCommands::addOffsetCommand(const QString& id, const QString& text, const QString& help,
                                       std::size_t minSelected, bool startsGroup, const Offsets& offsets) {
    const auto run = [this, text, offsets] {
        const std::vector<tools::Handle> handles = selectedHandles();
        const std::vector<Vec3> moves = offsets(boundsOfEach(handles));
        editor_.document().edit(text, [&](Project& project) {
            for (std::size_t i = 0; i < handles.size(); ++i) {
                tools::transformHandle(project, handles[i], moves[i]);
            }
        });
    };
    editor_.addCommand({.id = id,
                        .text = text,
                        .menu = workspace::Menu::Arrange,
                        .help = help,
                        .workspace = workspace::WorkspaceId::Level,
                        .startsGroup = startsGroup,
                        .run = run,
                        .enabled = [this, minSelected] { return selectedCount() >= minSelected; }});
}

void ArrangeCommands::dropToFloor() {
    const std::vector<tools::Handle> handles = selectedHandles();
    std::vector<std::size_t> ownSolids;
    for (const tools::Handle& handle : handles) {
        if (handle.path.key(0) == "solids") {
            ownSolids.push_back(handle.path.index(1));
        }
    }
    const scene::Preview& preview = editor_.preview();
    const std::vector<std::optional<Vec3>> moves =
        authoring::dropOffsets(boundsOfEach(handles), preview.worldDef().solids(), ownSolids, preview.time());
    editor_.document().edit(tr("Drop to floor"), [&](Project& project) {
        for (std::size_t i = 0; i < handles.size(); ++i) {
            tools::transformHandle(project, handles[i], moves[i].value_or(Vec3(0)));
        }
    });
    if (const auto floating = std::ranges::count_if(moves, [](const auto& move) { return !move; }); floating > 0) {
        editor_.showStatus(
            tr("There is no floor under %n of the selected things.", nullptr, static_cast<int>(floating)));
    }
}

void ArrangeCommands::turn(double degrees) {
    if (editor_.tool() == &placeTool_) {
        placeTool_.turn(degrees);
        return;
    }
    const std::vector<tools::Handle> handles = selectedHandles();
    const Vec3 pivot = tools::snappedPivotOf(handles, 1, editor_.selectTool().snap().grid);
    editor_.document().edit(tr("Rotate"), [&](Project& project) {
        for (const tools::Handle& handle : handles) {
            tools::transformHandle(project, handle, Vec3(0), pivot, worldUp, degrees);
        }
    });
}

std::vector<tools::Handle> ArrangeCommands::selectedHandles() const {
    const document::Document& document = editor_.document();
    std::vector<tools::Handle> handles = levelHandles(document, editor_.preview().snapshot(), editor_.overlays());
    std::erase_if(handles,
                  [&](const tools::Handle& handle) { return !handle.movable || !document.isSelected(handle.path); });
    return handles;
}

/// Asked at each edit for each command, so it does not make the handles.
std::size_t ArrangeCommands::selectedCount() const {
    static constexpr std::array<std::string_view, 5> placed{"solids", "volumes", "fluidSurfaces", "movers",
                                                            "scenarios"};
    return static_cast<std::size_t>(std::ranges::count_if(editor_.document().selection(), [](const Path& path) {
        return path.hasIndex(1) && std::ranges::count(placed, path.key(0)) > 0;
    }));
}

} // namespace tiltyard::level
