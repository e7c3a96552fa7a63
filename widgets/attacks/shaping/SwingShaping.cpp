#include "widgets/attacks/shaping/SwingShaping.h"

#include "core/authoring/attacks/CorrectionEdits.h"
#include "core/melee/shaping/ShapedAttack.h"
#include "widgets/attacks/AttacksViewModel.h"
#include "widgets/document/Document.h"
#include "widgets/scene/Preview.h"
#include "widgets/workspace/Editor.h"
#include "widgets/workspace/Misses.h"

#include <QAction>

namespace tiltyard::attacks {

SwingShaping::SwingShaping(workspace::Editor& editor, AttacksViewModel& attacks)
    : editor_(editor), viewModel_(attacks), tool_(viewModel_) {
    const auto playedClip = [this, &attacks] {
        return hasAttack() ? attacks.resolvedLoadout().rig.originOf(attacks.attack()->clip).clip : nullptr;
    };
    actions_.tool = editor.addCommand(
        {.id = "attacks.shapeSwing",
         .text = tr("Shape Swing"),
         .icon = "shape-swing",
         .help = tr("Drag the swing's ribbon to aim it, or a hand or the tip to correct it at one moment."),
         .workspace = workspace::WorkspaceId::Attacks,
         .run =
             [this] {
                 const bool starts = editor_.tool() != &tool_;
                 editor_.setTool(starts ? &tool_ : nullptr);
                 if (starts && panel_) {
                     editor_.showPanel(panel_);
                 }
             },
         .checked = [this] { return editor_.tool() == &tool_; }});
    actions_.addKey = editor.addCommand(
        {.id = "attacks.addCorrection",
         .text = tr("Add Correction Key"),
         .icon = "add",
         .help = tr("Adds a key at the playhead, which keeps the hand there while other keys are moved."),
         .workspace = workspace::WorkspaceId::Attacks,
         .run =
             [this, &attacks, playedClip] {
                 editAttack(tr("Add correction"), [&](Attack& attack) {
                     authoring::addCorrection(attack, tool_.hand(), attacks.clipTime(), playedClip()->duration);
                 });
             },
         .enabled = [playedClip] { return playedClip() != nullptr; }});
    actions_.reset = editor.addCommand(
        {.id = "attacks.resetShape",
         .text = tr("Reset Shape"),
         .icon = "reset",
         .help = tr("Removes the attack's aim, auto-aim and corrections."),
         .workspace = workspace::WorkspaceId::Attacks,
         .run = [this] { editAttack(tr("Reset shape"), [](Attack& attack) { attack = melee::unshaped(attack); }); },
         .enabled = [this, &attacks] { return hasAttack() && melee::isShaped(*attacks.attack()); }});
    actions_.makeItHit =
        editor.addCommand({.id = "attacks.makeItHit",
                           .text = tr("Make It Hit"),
                           .icon = "fix",
                           .help = tr("Finds the smallest change of aim that lands the miss, by simulating it."),
                           .run =
                               [this] {
                                   if (const std::optional<Event> event = miss()) {
                                       workspace::makeItHit(editor_, *event);
                                   }
                               },
                           .enabled = [this] { return miss().has_value(); }});
}

QWidget* SwingShaping::makePanel() {
    panel_ = new ShapePanel(viewModel_, actions_);
    // Queued, since entering a workspace shows its panels and then goes back to the select tool.
    QObject::connect(
        panel_, &ShapePanel::shown, panel_,
        [this] {
            if (viewModel_.attacks().active() && panel_->isVisible()) {
                editor_.setTool(&tool_);
            }
        },
        Qt::QueuedConnection);
    QObject::connect(panel_, &ShapePanel::swingChanged, &editor_, &workspace::Editor::refreshCommands);
    QObject::connect(panel_, &ShapePanel::revealRequested, &editor_, &workspace::Editor::reveal);
    return panel_;
}

bool SwingShaping::hasAttack() const {
    const AttacksViewModel& attacks = viewModel_.attacks();
    return attacks.active() && attacks.attack() != nullptr && attacks.movePath().has_value();
}

void SwingShaping::editAttack(const QString& step, const std::function<void(Attack&)>& change) {
    if (const std::optional<Path> path = hasAttack() ? viewModel_.attacks().movePath() : std::nullopt) {
        editor_.document().edit(step, [&](Project& project) { change(project.attacks.edit(path->index(1))); });
    }
}

std::optional<Event> SwingShaping::miss() {
    if (workspace::canMakeItHit(editor_, editor_.selectedEvent())) {
        return *editor_.selectedEvent();
    }
    const std::shared_ptr<const ShapedSwing> swing =
        panel_ && (panel_->isVisible() || editor_.tool() == &tool_) ? viewModel_.swing() : nullptr;
    return swing && swing->trace.outcome && workspace::canMakeItHit(editor_, &*swing->trace.outcome)
               ? swing->trace.outcome
               : std::nullopt;
}

} // namespace tiltyard::attacks
