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
namespace {

/// Whether the preview shows the document's own scenario as it now is.
bool playsTheDocument(Editor& editor) {
    return !editor.preview().rehearsing() && !editor.preview().halted();
}

} // namespace

void KeepingCommands::addTo(Editor& editor) {
    addCasting(editor);
    editor.addCommand(
        {.id = "playtest.saveRecording",
         .text = tr("Save Recording as Scenario"),
         .menu = Menu::Playtest,
         .icon = "save",
         .help = tr("Adds a scenario whose scripts replay what was played, and that expects the same outcomes."),
         .workspace = "playtest",
         .startsGroup = true,
         .run = [&editor] { saveRecording(editor); },
         .enabled = [&editor] { return playsTheDocument(editor) && editor.preview().recording().hasInputs(); }});
    editor.addCommand(
        {.id = "playtest.useAsScripts",
         .text = tr("Make the Recording an Opponent"),
         .menu = Menu::Playtest,
         .icon = "record",
         .help = tr("Writes what you played into that fighter's script, so that you can take another and fight it."),
         .workspace = "playtest",
         .run = [&editor] { useAsScripts(editor); },
         .enabled =
             [&editor] {
                 return playsTheDocument(editor) && editor.document().scenario() &&
                        editor.preview().recording().hasInputs();
             }});
    editor.addCommand(
        {.id = "event.expect",
         .text = tr("Expect This"),
         .menu = Menu::Playtest,
         .icon = "pin",
         .help = tr("Makes the scenario expect as many events like the selected one as it now has."),
         .run = [&editor] { expectEvent(editor); },
         .enabled =
             [&editor] { return playsTheDocument(editor) && editor.document().scenario() && editor.selectedEvent(); }});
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

void KeepingCommands::saveRecording(Editor& editor) {
    const bool edited = editor.preview().recording().edited();
    Scenario scenario = scenarioFrom(editor.preview().recording());
    scenario.note.clear();
    scenario.name = freeName(editor.document().project(), Path("scenarios"),
                             scenario.name.empty() ? "take" : scenario.name + " take");
    editor.document().editAndSelect(tr("Save recording as scenario"), [&](Project& project) {
        project.scenarios.add(scenario);
        return Selection{Path("scenarios") / (project.scenarios.size() - 1)};
    });
    editor.announce((edited ? tr("Saved as \"%1\". The project was edited during play, so it may run differently.")
                            : tr("Saved as \"%1\"."))
                        .arg(toQt(scenario.name)));
}

void KeepingCommands::useAsScripts(Editor& editor) {
    Document& document = editor.document();
    const Scenario recorded = editor.preview().recording().asScenario();
    const std::string played = editor.preview().recording().inputs().back().actor;
    document.editAndSelect(tr("Make the recording an opponent"), [&](Project& project) {
        const std::size_t index = document.scenarioIndex();
        Scenario& scenario = project.scenarios.edit(index);
        scenario.actors = recorded.actors;
        scenario.duration = std::max(scenario.duration, recorded.duration);
        // The player goes on with another fighter.
        const auto other = std::ranges::find_if(
            scenario.actors, [&](const Actor& it) { return it.kind == ActorKind::Fighter && it.name != played; });
        const std::size_t player = other != scenario.actors.end() ? *scenario.actors.indexOf(other->name)
                                                                  : addOpponent(project, index, Opponent::Stands);
        for (std::size_t i = 0; i < scenario.actors.size(); ++i) {
            scenario.actors.edit(i).player = i == player;
        }
        return Selection{document.scenarioPath() / "actors" / player};
    });
    editor.preview().restart();
    editor.announce(tr("%1 now repeats what you played. Take control to fight it.").arg(toQt(played)));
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
