#include "widgets/attacks/posing/PoseCommands.h"

#include "core/io/QtText.h"
#include "core/model/KeyedSources.h"
#include "core/posing/Capture.h"
#include "core/posing/KeyEdits.h"
#include "widgets/attacks/AttacksViewModel.h"
#include "widgets/attacks/posing/PoseClipboard.h"
#include "widgets/attacks/posing/PoseTool.h"
#include "widgets/attacks/posing/PoseViewModel.h"
#include "widgets/document/Document.h"
#include "widgets/workspace/Editor.h"

#include <algorithm>

namespace tiltyard::attacks {

PoseCommands::PoseCommands(workspace::Editor& editor, PoseViewModel& viewModel, PoseTool& tool,
                           std::function<void()> showPanel)
    : editor_(editor), viewModel_(viewModel), tool_(tool), showPanel_(std::move(showPanel)) {
    addMoveCommands();
    addKeyCommands();
    addPoseCommands();
}

QAction* PoseCommands::add(workspace::Command command) {
    command.id.prepend(QLatin1String("attacks.pose."));
    command.workspace = workspace::WorkspaceId::Attacks;
    if (!command.enabled) {
        command.enabled = [this] { return viewModel_.clip() != nullptr; };
    }
    return editor_.addCommand(std::move(command));
}

void PoseCommands::addMoveCommands() {
    const auto playsClip = [this] { return !viewModel_.playedClip().empty(); };
    actions_.newMove = add({.id = "new",
                            .text = tr("New Move"),
                            .menu = workspace::Menu::Add,
                            .icon = "pose",
                            .help = tr("Starts an attack from the ready stance, to be posed key by key."),
                            .addsTo = "keyedClips",
                            .startsGroup = true,
                            .run = [this] { startMove({}); },
                            .enabled = [] { return true; }});
    actions_.newMoveFromFrame =
        add({.id = "newFromFrame",
             .text = tr("New Move from This Frame"),
             .menu = workspace::Menu::Add,
             .icon = "clip",
             .help = tr("Starts an attack from the pose that the viewport shows, of any humanoid clip."),
             .addsTo = "keyedClips",
             .run =
                 [this] {
                     if (const std::optional<KeyPose> pose = shownPose()) {
                         startMove(*pose);
                     }
                 },
             .enabled = playsClip});
    actions_.editAsKeys =
        add({.id = "editAsKeys",
             .text = tr("Edit as Keys"),
             .menu = workspace::Menu::Add,
             .icon = "key",
             .help = tr("Gives the attack or guard a keyed copy of its clip, whose poses you can change."),
             .addsTo = "keyedClips",
             .run = [this] { editAsKeys(); },
             .enabled = [this, playsClip] { return playsClip() && viewModel_.clip() == nullptr; }});
}

void PoseCommands::addKeyCommands() {
    using FindKey = std::optional<std::size_t> (*)(const KeyedClip&, double);
    const auto goTo = [this](FindKey find) {
        if (const auto key = find(*viewModel_.clip(), viewModel_.playhead())) {
            viewModel_.scrubTo(viewModel_.clip()->keys[*key].at);
        }
    };
    actions_.previousKey = add({.id = "previousKey",
                                .text = tr("Previous Key Pose"),
                                .icon = "chevron-left",
                                .shortcut = Qt::SHIFT | Qt::Key_J,
                                .help = tr("Goes to the key before the playhead."),
                                .startsGroup = true,
                                .run = [goTo] { goTo(posing::keyBefore); }});
    actions_.nextKey = add({.id = "nextKey",
                            .text = tr("Next Key Pose"),
                            .icon = "chevron-right",
                            .shortcut = Qt::SHIFT | Qt::Key_K,
                            .help = tr("Goes to the key after the playhead."),
                            .run = [goTo] { goTo(posing::keyAfter); }});
    actions_.addKey = add({.id = "addKey",
                           .text = tr("Add Key Pose"),
                           .icon = "key",
                           .shortcut = Qt::Key_N,
                           .help = tr("Keys the pose at the playhead. Dragging a handle does that too."),
                           .run = [this] { viewModel_.editKey(tr("Add key"), [](KeyPose&) {}); }});
    actions_.deleteKey =
        add({.id = "deleteKey",
             .text = tr("Delete Key Pose"),
             .icon = "delete",
             .help = tr("Removes the key at the playhead."),
             .run =
                 [this] {
                     const auto key = static_cast<std::ptrdiff_t>(*viewModel_.keyAtPlayhead());
                     viewModel_.edit(tr("Delete key"),
                                     [key](KeyedClip& clip) { clip.keys.erase(clip.keys.begin() + key); });
                 },
             .enabled = [this] { return viewModel_.keyAtPlayhead() && viewModel_.clip()->keys.size() > 1; }});
}

void PoseCommands::addPoseCommands() {
    actions_.copyPose = add({.id = "copy",
                             .text = tr("Copy Pose"),
                             .icon = "copy",
                             .help = tr("Copies the pose that the viewport shows, of any humanoid clip."),
                             .run =
                                 [this] {
                                     if (const std::optional<KeyPose> pose = shownPose()) {
                                         copyPose(*pose);
                                     }
                                 },
                             .enabled = [this] { return !viewModel_.playedClip().empty(); }});
    actions_.pastePose = add({.id = "paste",
                              .text = tr("Paste Pose"),
                              .icon = "paste",
                              .help = tr("Keys the copied pose at the playhead."),
                              .run = [this] { pastePose(); }});
    actions_.mirrorPose = add({.id = "mirror",
                               .text = tr("Mirror Pose"),
                               .icon = "mirror",
                               .help = tr("Swaps left and right in the key at the playhead."),
                               .run = [this] { viewModel_.editKey(tr("Mirror pose"), posing::mirrorKey); }});
    actions_.twoHanded = add({.id = "twoHanded",
                              .text = tr("Two-Handed Grip"),
                              .icon = "hand",
                              .help = tr("Puts the left hand on the right hand's weapon, in the key at the playhead."),
                              .run = [this] { toggleTwoHanded(); },
                              .checked =
                                  [this] {
                                      const KeyedClip* clip = viewModel_.clip();
                                      return clip && posing::poseAt(*clip, viewModel_.playhead()).bothHands >= 0.5;
                                  }});
    actions_.alignEdge = add({.id = "alignEdge",
                              .text = tr("Turn Edge into the Cut"),
                              .icon = "weapons",
                              .help = tr("Rolls the weapon in each key so that its edge leads the strike."),
                              .run = [this] { alignEdge(); }});
    actions_.onionSkins = add({.id = "onionSkins",
                               .text = tr("Onion Skins"),
                               .menu = workspace::Menu::Overlays,
                               .icon = "onion-skin",
                               .help = tr("Shows the key before the playhead in red, and the one after it in green."),
                               .run =
                                   [this] {
                                       tool_.setShowsOnionSkins(!tool_.showsOnionSkins());
                                       editor_.redraw();
                                   },
                               .checked = [this] { return tool_.showsOnionSkins(); }});
}

std::optional<KeyPose> PoseCommands::shownPose() const {
    if (const KeyedClip* clip = viewModel_.clip()) {
        return posing::poseAt(*clip, viewModel_.playhead());
    }
    const AttacksViewModel& attacks = viewModel_.attacks();
    std::optional<KeyPose> pose = posing::capturePose(attacks.resolvedLoadout().rig, editor_.document().models(),
                                                      viewModel_.playedClip(), attacks.clipTime());
    if (!pose) {
        editor_.showStatus(tr("This character lacks the clip, or it is not a humanoid's."));
    } else if (attacks.attack() ? attacks.attack()->mirror : attacks.guard()->mirror) {
        posing::mirrorKey(*pose);
    }
    return pose;
}

void PoseCommands::startMove(const KeyPose& pose) {
    document::Document& document = editor_.document();
    AttacksViewModel& attacks = viewModel_.attacks();
    document.editAndSelect(tr("New move"), [&](Project& project) {
        authoring::addKeyedMove(project, document.models(), authoring::clipHolding(pose, io::toStd(tr("new move"))));
        return document::Selection{Path("attacks") / (project.attacks.size() - 1)};
    });
    if (!attacks.resolvedLoadout().rig.playsKeyedClips()) {
        attacks.setLoadout({"", attacks.loadout().weapon, attacks.loadout().offhand});
    }
    showPanel_();
    constexpr double usualWindUp = 0.4;
    viewModel_.scrubTo(usualWindUp);
}

void PoseCommands::editAsKeys() {
    document::Document& document = editor_.document();
    const AttacksViewModel& attacks = viewModel_.attacks();
    const Rig rig = attacks.resolvedLoadout().rig;
    const std::string played = viewModel_.playedClip();
    const std::optional<Path> move = attacks.movePath();
    const Attack attack = attacks.attack() ? *attacks.attack() : Attack();
    if (const ClipOrigin origin = rig.originOf(played); isKeyedSource(origin.source)) {
        document.select(Path("keyedClips") / document.project().keyedClips.indexOf(origin.clip->name).value_or(0));
    } else if (Result<KeyedClip> keys =
                   authoring::keysOfClip(rig, document.models(), played, attack.trimFrom, attack.trimTo)) {
        keys->name = authoring::uniqueClipName(document.project(), document.models(),
                                               io::toStd(tr("%1 keyed").arg(io::toQt(played))));
        document.editAndSelect(tr("Edit as keys"), [&](Project& project) {
            if (!move) {
                authoring::addKeyedMove(project, document.models(), *keys);
            } else if (attacks.kind() == RuleKind::Attack) {
                project.attacks.edit(move->index(1)).clip = project.keyedClips.add(*keys).name;
            } else {
                project.guards.edit(move->index(1)).clip = project.keyedClips.add(*keys).name;
            }
            return document::Selection{Path("keyedClips") / (project.keyedClips.size() - 1)};
        });
    } else {
        editor_.showError(keys.error());
        return;
    }
    showPanel_();
    if (const KeyedClip* clip = viewModel_.clip(); clip && !clip->keys.empty()) {
        viewModel_.scrubTo(clip->keys[(clip->keys.size() - 1) / 2].at);
    }
}

void PoseCommands::pastePose() {
    if (const std::optional<KeyPose> pose = poseOnClipboard()) {
        viewModel_.edit(tr("Paste pose"),
                        [&](KeyedClip& clip) { posing::pastePose(clip, viewModel_.playhead(), *pose); });
    } else {
        editor_.showStatus(tr("The clipboard holds no pose. Copy one first."));
    }
}

void PoseCommands::toggleTwoHanded() {
    viewModel_.editKey(tr("Change grip"), [](KeyPose& key) { key.bothHands = key.bothHands >= 0.5 ? 0 : 1; });
}

void PoseCommands::alignEdge() {
    const std::vector<melee::SwingSample>& samples = viewModel_.path().samples;
    const auto fastest = std::ranges::max_element(
        samples, {}, [](const melee::SwingSample& sample) { return sample.striking ? sample.tipSpeed : 0; });
    if (fastest == samples.end() || !fastest->striking) {
        editor_.showStatus(tr("The move has no strike yet, so there is no cut to follow."));
        return;
    }
    viewModel_.edit(tr("Turn edge into the cut"),
                    [time = fastest->clipTime](KeyedClip& clip) { posing::alignEdges(clip, time); });
}

} // namespace tiltyard::attacks
