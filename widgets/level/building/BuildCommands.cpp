#include "widgets/level/building/BuildCommands.h"

#include "core/sim/WorldDef.h"
#include "core/solids/CollisionShape.h"
#include "core/volumes/VolumeSet.h"
#include "widgets/document/Document.h"
#include "widgets/level/LevelRaycasts.h"
#include "widgets/level/building/BuildPanel.h"
#include "widgets/scene/Preview.h"
#include "widgets/scene/SceneSnapshot.h"
#include "widgets/workspace/CommandIds.h"
#include "widgets/workspace/Editor.h"

#include <QAction>

#include <algorithm>

namespace tiltyard::level {
namespace {

bool isSolidOrVolume(const Path& path) {
    return path.size() == 2 && (path.key(0) == "solids" || path.key(0) == "volumes");
}

/// The one selected water volume, into which a new dry volume goes, or null.
const volumes::PlacedVolume* selectedWater(const document::Document& document, const sim::WorldDef& def) {
    const std::optional<std::size_t> index = document.selectedIn("volumes");
    const volumes::PlacedVolume* volume = index ? def.volumes().find(document.project().volumes[*index].name) : nullptr;
    return volume && volume->volume->water && !volume->shape->empty() ? volume : nullptr;
}

} // namespace

BuildCommands::BuildCommands(workspace::Editor& editor)
    : editor_(editor), drawTool_(editor.document(), editor.preview(), editor.selectTool()) {
    drawTool_.finished = [this] { editor_.setTool(nullptr); };
    addDrawCommands();
    addLevelCommands();
    addVolumeCommands();
    addActorCommands();
    addEditCommands();
}

QWidget* BuildCommands::makePanel() {
    return makeBuildPanel({drawActions_, levelActions_, volumeActions_, actorActions_},
                          [this](const OptionalPreset& volumePreset) { drawTool_.volumePreset = volumePreset; });
}

QAction* BuildCommands::addItemCommand(workspace::Command command, AddItem addItem) {
    command.menu = workspace::Menu::Add;
    command.workspace = command.addsTo == "actors" ? std::nullopt : std::optional(workspace::WorkspaceId::Level);
    command.run = [this, name = tr("Add %1").arg(command.text), addition = std::move(addItem)] {
        if (editor_.preview().hasPreviewScenario()) {
            editor_.showWorkspace(workspace::WorkspaceId::Level);
        }
        const Vec3 ground = groundUnder(editor_.preview().snapshot(), editor_.placementPoint());
        editor_.document().editAndSelect(
            name, [&](Project& project) { return document::Selection{addition(project, ground)}; });
    };
    return editor_.addCommand(std::move(command));
}

void BuildCommands::addDrawCommands() {
    const auto add = [this](DrawnShape shape, workspace::Command command, const QString& buttonText) {
        const auto isOn = [this, shape] { return editor_.tool() == &drawTool_ && drawTool_.shape == shape; };
        command.workspace = workspace::WorkspaceId::Level;
        command.startsGroup = shape == DrawnShape::Box;
        command.checked = isOn;
        command.run = [this, shape, isOn] {
            const bool wasOn = isOn();
            drawTool_.cancel();
            drawTool_.shape = shape;
            editor_.setTool(wasOn ? nullptr : &drawTool_);
            editor_.refreshCommands();
        };
        drawActions_ << editor_.addCommand(std::move(command));
        drawActions_.last()->setIconText(buttonText);
    };
    add(DrawnShape::Box,
        {.id = "level.drawBox",
         .text = tr("Draw a Box"),
         .icon = "draw-box",
         .shortcut = Qt::Key_B,
         .help = tr("Drag out the base of a solid or a volume, and pull it up.")},
        tr("Box"));
    add(DrawnShape::Sphere,
        {.id = "level.drawSphere",
         .text = tr("Draw a Sphere"),
         .icon = "draw-sphere",
         .help = tr("Drag out the radius of a solid or a volume.")},
        tr("Sphere"));
    add(DrawnShape::Cylinder,
        {.id = "level.drawCylinder",
         .text = tr("Draw a Cylinder"),
         .icon = "draw-cylinder",
         .help = tr("Drag out a round base, and pull it up.")},
        tr("Cylinder"));
    add(DrawnShape::Footprint,
        {.id = "level.drawFootprint",
         .text = tr("Draw a Footprint"),
         .icon = "draw-footprint",
         .shortcut = Qt::Key_P,
         .help = tr("Click the corners of any outline, concave too, and pull it up.")},
        tr("Footprint"));
}

void BuildCommands::addLevelCommands() {
    levelActions_ << addItemCommand({.id = "level.addSolid",
                                     .text = tr("Solid"),
                                     .icon = "solid",
                                     .help = tr("A box that bodies and blades collide with."),
                                     .addsTo = "solids",
                                     .startsGroup = true},
                                    [this](Project& project, const Vec3& ground) {
                                        return addShape(project, editor_.document().models(), {},
                                                        defaultBox({}, ground));
                                    });
    levelActions_ << addItemCommand({.id = "level.addFloor",
                                     .text = tr("Floor"),
                                     .icon = "level",
                                     .help = tr("A wide solid whose top is at height 0."),
                                     .addsTo = "solids"},
                                    [](Project& project, const Vec3&) { return addFloor(project); });
    levelActions_ << addItemCommand(
        {.id = "level.addMover",
         .text = tr("Mover"),
         .icon = "mover",
         .help = tr("A keyframed path that moves the selected solids and volumes, or a new platform."),
         .addsTo = "movers"},
        [this](Project& project, const Vec3& ground) {
            return addMover(project, ground, editor_.document().selection());
        });
    addItemCommand({.id = "level.addMoverKey",
                    .text = tr("Mover Key"),
                    .icon = "pin",
                    .help = tr("One more place on the path of the selected mover."),
                    .enabled = [this] { return editor_.document().selectedIn("movers").has_value(); }},
                   [this](Project& project, const Vec3&) {
                       return addMoverKey(project, *editor_.document().selectedIn("movers"));
                   });
    levelActions_ << addItemCommand({.id = "level.addFluidSurface",
                                     .text = tr("Fluid Surface"),
                                     .icon = "ripple",
                                     .help = tr("A flat, rippling patch that wets the feet but is no volume."),
                                     .addsTo = "fluidSurfaces"},
                                    addFluidSurface);
}

void BuildCommands::addVolumeCommands() {
    for (const VolumePresetEntry& entry : volumePresets()) {
        volumeActions_ << addItemCommand(
            {.id = entry.commandId,
             .text = entry.title,
             .icon = entry.icon,
             .help = entry.help,
             .addsTo = "volumes",
             .startsGroup = volumeActions_.isEmpty()},
            [this, preset = entry.preset](Project& project, const Vec3& ground) {
                const sim::WorldDef& def = editor_.preview().worldDef();
                const volumes::PlacedVolume* water =
                    preset == VolumePreset::Dry ? selectedWater(editor_.document(), def) : nullptr;
                return addShape(project, editor_.document().models(), preset,
                                water ? airPocketIn(*water->shape, def.volumes().transformAt(*water, 0), ground)
                                      : defaultBox(preset, ground));
            });
    }
}

void BuildCommands::addActorCommands() {
    const auto add = [this](const QString& id, ActorKind kind, const char* icon, const QString& text,
                            const QString& help) {
        const bool player = actorActions_.isEmpty();
        actorActions_ << addItemCommand(
            {.id = id, .text = text, .icon = icon, .help = help, .addsTo = "actors", .startsGroup = player},
            [this, kind, player](Project& project, const Vec3& ground) {
                return addActor(project, editor_.document().scenarioIndex(), kind, ground, player);
            });
    };
    add("level.addPlayerStart", ActorKind::Fighter, "player-start", tr("Player Start"),
        tr("The fighter that you control in a playtest."));
    add("level.addFighter", ActorKind::Fighter, "character", tr("Fighter"),
        tr("Follows a script, or fights as a bot."));
    add("level.addDummy", ActorKind::Dummy, "dummy", tr("Dummy"), tr("A target that takes hits and never moves."));
    add(workspace::commands::levelAddFlyer, ActorKind::Flyer, "flyer", tr("Flyer"),
        tr("Flies to a goal, which you can drag."));
    add("level.addProp", ActorKind::Prop, "prop", tr("Prop"), tr("A ball that falls, bounces and splashes."));
    add("level.addPickup", ActorKind::Pickup, "pickup", tr("Pickup"), tr("A loose item, which some volumes clear."));
    add("level.addEmitter", ActorKind::Emitter, "emitter", tr("Emitter"),
        tr("A loose effect, which a current can carry."));
    add("level.addProjectile", ActorKind::Projectile, "projectile", tr("Projectile"),
        tr("One shot that flies straight."));
    add("level.addLauncher", ActorKind::Launcher, "launcher", tr("Launcher"), tr("Fires a projectile at intervals."));
}

void BuildCommands::addEditCommands() {
    document::Document& document = editor_.document();
    editor_.addCommand(
        {.id = "level.swapSolidAndVolume",
         .text = tr("Turn Solid into Volume, or Back"),
         .icon = "volume",
         .help = tr("Keeps the shape and the place. This makes a volume of an imported mesh."),
         .workspace = workspace::WorkspaceId::Level,
         .startsGroup = true,
         .run =
             [&document] {
                 const Path item = document.selection().front();
                 document.editAndSelect(
                     item.key(0) == "solids" ? tr("Turn into volume") : tr("Turn into solid"), [&](Project& project) {
                         return document::Selection{swapSolidAndVolume(project, document.models(), item)};
                     });
             },
         .enabled =
             [&document] { return document.selection().size() == 1 && isSolidOrVolume(document.selection()[0]); }});
    editor_.addCommand({.id = "level.ut2004",
                        .text = tr("Use UT2004's Figures"),
                        .icon = "world",
                        .help = tr("Sets gravity, friction, speeds and the fighters' size for the whole project."),
                        .workspace = workspace::WorkspaceId::Level,
                        .run = [this] {
                            editor_.document().edit(tr("Use UT2004's figures"), applyUt2004Defaults);
                            editor_.showStatus(
                                tr("Gravity, friction, speeds and the fighters' size are now UT2004's."));
                        }});
}

} // namespace tiltyard::level
