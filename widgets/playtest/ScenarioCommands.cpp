#include "widgets/playtest/ScenarioCommands.h"

#include "core/authoring/playtest/PlaytestSetup.h"
#include "core/io/QtText.h"
#include "core/model/Names.h"
#include "core/sim/Expectations.h"
#include "core/sim/Recording.h"
#include "widgets/document/Document.h"
#include "widgets/playtest/Navigation.h"
#include "widgets/scene/Preview.h"
#include "widgets/workspace/CommandIds.h"
#include "widgets/workspace/Editor.h"
#include "widgets/workspace/Suggestions.h"

#include <algorithm>

namespace tiltyard::playtest {
void ScenarioCommands::addEventCommands(workspace::Editor& editor) {
    editor.addCommand({.id = workspace::commands::eventExpect,
                       .text = tr("Expect This"),
                       .menu = workspace::Menu::Playtest,
                       .icon = "pin",
                       .help = tr("Makes the scenario expect as many events like the selected one as it now has."),
                       .run = [&editor] { expectEvent(editor); },
                       .enabled =
                           [&editor] {
                               return isPreviewingDocument(editor.preview()) && editor.document().scenario() &&
                                      editor.selectedEvent();
                           }});
    editor.addCommand(
        {.id = workspace::commands::eventApplySuggestion,
         .text = tr("Try Suggested Value"),
         .menu = workspace::Menu::Playtest,
         .icon = "fix",
         .help = tr("Sets the one value that would change the selected event's outcome, and replays."),
         .run = [&editor] { applySuggestion(editor); },
         .enabled = [&editor] { return editor.selectedEvent() && editor.selectedEvent()->reason.suggestion; }});
}

void ScenarioCommands::addActorCommands(workspace::Editor& editor) {
    const auto addActorCommand = [&editor](const QString& id, const QString& text, const char* iconName,
                                           const QString& help, std::optional<authoring::OpponentKind> kind) {
        const auto add = [&editor, kind] {
            document::Document& document = editor.document();
            const std::size_t scenario = document.scenario() ? document.scenarioIndex() : 0;
            document.editAndSelect(kind ? tr("Add opponent") : tr("Add player"), [&](Project& project) {
                return document::Selection{Path("scenarios") / scenario / "actors" /
                                           (kind ? authoring::addOpponent(project, scenario, *kind)
                                                 : authoring::addPlayer(project, scenario))};
            });
            editor.preview().restart(true);
        };
        editor.addCommand({.id = id,
                           .text = text,
                           .menu = workspace::Menu::Add,
                           .icon = iconName,
                           .help = help,
                           .workspace = workspace::WorkspaceId::Playtest,
                           .addsTo = "actors",
                           .startsGroup = !kind,
                           .run = add});
    };
    addActorCommand(workspace::commands::playtestAddPlayer, tr("Player"), "playtest",
                    tr("Adds an armed fighter for you to control."), std::nullopt);
    addActorCommand(workspace::commands::playtestAddStanding, tr("Opponent Who Stands"), "dummy",
                    tr("Adds a fighter that faces the player and does nothing."), authoring::OpponentKind::Idle);
    addActorCommand(workspace::commands::playtestAddGuarding, tr("Opponent Who Guards"), "guard",
                    tr("Adds a fighter that holds its guard."), authoring::OpponentKind::HoldsGuard);
    addActorCommand(workspace::commands::playtestAddAttacking, tr("Opponent Who Attacks"), "attack",
                    tr("Adds a fighter that repeats one attack."), authoring::OpponentKind::RepeatsAttack);
    addActorCommand(workspace::commands::playtestAddBot, tr("Bot Opponent"), "character",
                    tr("Adds a fighter that closes in, attacks from its table and guards."),
                    authoring::OpponentKind::Bot);
}

// The count is that of the scenario played alone, which is what a test will run.
void ScenarioCommands::expectEvent(workspace::Editor& editor) {
    const auto job = [&editor, event = *editor.selectedEvent(), def = editor.preview().recording().latestWorldDef(),
                      scenario =
                          *editor.document().scenario()](workspace::Progress& progress) -> std::function<void()> {
        std::vector<Event> log;
        const auto onTick = [&](const sim::World& world, std::span<const Event> events) {
            log.insert(log.end(), events.begin(), events.end());
            progress.fraction = world.time / scenario.duration;
            return !progress.cancelled;
        };
        sim::run(sim::WorldDef(def->project(), def->models(), scenario, def.get()), onTick,
                 {.reasons = false, .states = event.kind() == EventKind::State});
        return [&editor, name = scenario.name, expectation = sim::expectationFor(event, log)] {
            const auto index = editor.document().project().scenarios.indexOf(name);
            if (!index || expectation.count == 0) {
                editor.showStatus(tr(
                    "The scenario's own scripts do not lead to this event. Save the recording as a scenario first."));
                return;
            }
            editor.document().edit(tr("Expect event"), [&](Project& project) {
                std::vector<Expectation>& lines = project.scenarios.edit(*index).expect;
                const auto same = std::ranges::find_if(lines, [&](Expectation it) {
                    it.count = expectation.count;
                    return it == expectation;
                });
                (same == lines.end() ? lines.emplace_back() : *same) = expectation;
            });
            editor.showStatus(
                tr("\"%1\" now expects %2.").arg(io::toQt(name), io::translated(sim::describe(expectation))));
        };
    };
    editor.runJob(tr("Counting events"), job);
}

void ScenarioCommands::applySuggestion(workspace::Editor& editor) {
    const std::optional<Path> field = workspace::applySelectedSuggestion(editor, tr("Try suggested value"));
    if (!field) {
        return;
    }
    replayToNow(editor.preview());
    editor.showStatus(tr("Changed %1, and replayed. Undo takes it back.")
                          .arg(io::toQt(describePath(editor.document().project(), *field))));
}

} // namespace tiltyard::playtest
