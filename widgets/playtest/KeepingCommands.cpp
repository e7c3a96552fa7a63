#include "widgets/playtest/KeepingCommands.h"

#include "core/analysis/playtest/Casting.h"
#include "core/io/QtText.h"
#include "core/model/Names.h"
#include "core/sim/Expectations.h"
#include "core/sim/Recording.h"
#include "widgets/document/Document.h"
#include "widgets/playtest/Rewinding.h"
#include "widgets/scene/Preview.h"
#include "widgets/workspace/Editor.h"
#include "widgets/workspace/Suggestions.h"

#include <algorithm>

namespace tiltyard {
void KeepingCommands::addForEvents(Editor& editor) {
    editor.addCommand({.id = "event.expect",
                       .text = tr("Expect This"),
                       .menu = Menu::Playtest,
                       .icon = "pin",
                       .help = tr("Makes the scenario expect as many events like the selected one as it now has."),
                       .run = [&editor] { expectEvent(editor); },
                       .enabled =
                           [&editor] {
                               return playsTheDocument(editor.preview()) && editor.document().scenario() &&
                                      editor.selectedEvent();
                           }});
    editor.addCommand(
        {.id = "event.applySuggestion",
         .text = tr("Try That Value"),
         .menu = Menu::Playtest,
         .icon = "fix",
         .help = tr("Sets the one value that would change the selected event's outcome, and replays."),
         .run = [&editor] { applySuggestion(editor); },
         .enabled = [&editor] { return editor.selectedEvent() && editor.selectedEvent()->reason.suggestion; }});
}

void KeepingCommands::addCasting(Editor& editor) {
    const auto offer = [&editor](const char* id, const QString& text, const char* iconName, const QString& help,
                                 std::optional<Opponent> kind) {
        const auto add = [&editor, kind] {
            Document& document = editor.document();
            const std::size_t scenario = document.scenario() ? document.scenarioIndex() : 0;
            document.editAndSelect(kind ? tr("Add opponent") : tr("Add player"), [&](Project& project) {
                return Selection{Path("scenarios") / scenario / "actors" /
                                 (kind ? addOpponent(project, scenario, *kind) : addPlayer(project, scenario))};
            });
            editor.preview().restart(true);
        };
        editor.addCommand({.id = id,
                           .text = text,
                           .menu = Menu::Add,
                           .icon = iconName,
                           .help = help,
                           .workspace = "playtest",
                           .addsTo = "actors",
                           .startsGroup = !kind,
                           .run = add});
    };
    offer("playtest.addPlayer", tr("Player"), "playtest", tr("Adds an armed fighter for you to control."),
          std::nullopt);
    offer("playtest.addStanding", tr("Opponent Who Stands"), "dummy",
          tr("Adds a fighter that faces the player and does nothing."), Opponent::Stands);
    offer("playtest.addGuarding", tr("Opponent Who Guards"), "guard", tr("Adds a fighter that holds its guard."),
          Opponent::HoldsGuard);
    offer("playtest.addAttacking", tr("Opponent Who Attacks"), "attack", tr("Adds a fighter that repeats one attack."),
          Opponent::RepeatsAttack);
    offer("playtest.addBot", tr("Bot Opponent"), "character",
          tr("Adds a fighter that closes in, attacks from its table and guards."), Opponent::Bot);
}

// The count is that of the scenario played alone, which is what a test will run.
void KeepingCommands::expectEvent(Editor& editor) {
    const auto job = [&editor, event = *editor.selectedEvent(), stage = editor.preview().recording().latestStage(),
                      scenario = *editor.document().scenario()](Progress& progress) -> std::function<void()> {
        std::vector<Event> log;
        const auto watch = [&](const World& world, std::span<const Event> events) {
            log.insert(log.end(), events.begin(), events.end());
            progress.share = world.time / scenario.duration;
            return !progress.cancelled;
        };
        run(Stage(stage->project(), stage->models(), scenario, stage.get()), watch, {.reasons = false});
        return [&editor, name = scenario.name, expectation = expectationFor(event, log)] {
            const auto index = editor.document().project().scenarios.indexOf(name);
            if (!index || expectation.count == 0) {
                editor.announce(tr(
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
            editor.announce(tr("\"%1\" now expects %2.").arg(toQt(name), translated(describe(expectation))));
        };
    };
    editor.runJob(tr("Counting events"), job);
}

void KeepingCommands::applySuggestion(Editor& editor) {
    const std::optional<Path> field = takeSuggestion(editor, tr("Try suggested value"));
    if (!field) {
        return;
    }
    replayToNow(editor.preview());
    editor.announce(
        tr("Changed %1, and replayed. Undo takes it back.").arg(toQt(placeOf(editor.document().project(), *field))));
}

} // namespace tiltyard
