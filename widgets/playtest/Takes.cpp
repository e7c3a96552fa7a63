#include "widgets/playtest/Takes.h"

#include "core/analysis/playtest/Casting.h"
#include "core/io/QtText.h"
#include "core/model/Names.h"
#include "core/sim/Recording.h"
#include "widgets/document/Document.h"
#include "widgets/document/Following.h"
#include "widgets/playtest/Rewinding.h"
#include "widgets/scene/Preview.h"
#include "widgets/workspace/Editor.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <set>

namespace tiltyard {
namespace {

/// A scenario of the project `then`, after the renames and removals that have made it `now`.
Scenario broughtUpToDate(const Scenario& scenario, const Project& then, const Project& now) {
    Project patched = then;
    patched.scenarios = {scenario};
    for (const char* key :
         {"solids", "volumes", "fluidSurfaces", "characters", "weapons", "stances", "attacks", "flyers"}) {
        const Path list(key);
        const std::vector<std::string> before = namesIn(then, list);
        const std::vector<std::string> after = namesIn(now, list);
        const std::set<std::string> old(before.begin(), before.end());
        const std::set<std::string> kept(after.begin(), after.end());
        for (std::size_t i = before.size(); i-- > 0;) {
            if (kept.contains(before[i])) {
                continue;
            }
            const std::vector<Path> heir = followed({list / i}, then, now);
            if (!heir.empty() && !old.contains(after[heir[0].index(1)])) {
                rename(patched, list / i, after[heir[0].index(1)]);
            } else {
                removeItem(patched, list / i);
            }
        }
    }
    return patched.scenarios[0];
}

} // namespace

Takes::Takes(Editor& editor) : editor_(editor) {
    connect(&editor.preview(), &Preview::aboutToForget, this, &Takes::setAside);
    // The preview hears of another project first, so this also drops what it has just set aside.
    connect(&editor.document(), &Document::replaced, this, [this] { previous_.reset(); });
}

void Takes::addCommands() {
    const auto played = [this] {
        return playsTheDocument(editor_.preview()) && editor_.preview().recording().hasInputs();
    };
    editor_.addCommand(
        {.id = "playtest.saveRecording",
         .text = tr("Save Recording as Scenario"),
         .menu = Menu::Playtest,
         .icon = "save",
         .help = tr("Adds a scenario whose scripts replay what was played, and that expects the same outcomes."),
         .workspace = "playtest",
         .startsGroup = true,
         .run =
             [this] {
                 const QScopedValueRollback keeping(keeping_, true);
                 save(takeOf(editor_.preview().recording()));
             },
         .enabled = played});
    editor_.addCommand({.id = "playtest.savePrevious",
                        .text = tr("Save Previous Recording as Scenario"),
                        .menu = Menu::Playtest,
                        .help = tr("Keeps what you played before the last restart or change of scenario."),
                        .run = [this] { save(*std::exchange(previous_, std::nullopt)); },
                        .enabled = [this] { return previous_.has_value(); }});
    editor_.addCommand(
        {.id = "playtest.useAsScripts",
         .text = tr("Make the Recording an Opponent"),
         .menu = Menu::Playtest,
         .icon = "record",
         .help = tr("Writes what you played into that fighter's script, so that you can take another and fight it."),
         .workspace = "playtest",
         .run = [this] { useAsScripts(); },
         .enabled = [this, played] { return played() && editor_.document().scenario(); }});
}

Takes::Take Takes::takeOf(const Recording& recording) {
    return {scenarioFrom(recording), recording.latestStage()->project(), recording.edited()};
}

void Takes::setAside(const Recording& recording) {
    if (!keeping_) {
        previous_ = takeOf(recording);
        // Later, since the preview is in the middle of a change.
        const auto offer = [this] {
            if (previous_) {
                editor_.offer(tr("Your previous recording is not saved."), tr("Save as Scenario"),
                              "playtest.savePrevious");
            }
        };
        QMetaObject::invokeMethod(this, offer, Qt::QueuedConnection);
    }
}

void Takes::save(Take take) {
    Document& document = editor_.document();
    take.playedIn.scenarios = document.project().scenarios;
    const bool edited = take.edited || take.playedIn != document.project();
    Scenario scenario = broughtUpToDate(take.scenario, take.playedIn, document.project());
    scenario.note.clear();
    scenario.name =
        freeName(document.project(), Path("scenarios"), scenario.name.empty() ? "take" : scenario.name + " take");
    document.editAndSelect(tr("Save recording as scenario"), [&](Project& project) {
        project.scenarios.add(scenario);
        return Selection{Path("scenarios") / (project.scenarios.size() - 1)};
    });
    editor_.announce(
        (edited ? tr("Saved as \"%1\". The project has been edited since play began, so it may run differently.")
                : tr("Saved as \"%1\"."))
            .arg(toQt(scenario.name)));
}

void Takes::useAsScripts() {
    const QScopedValueRollback keeping(keeping_, true);
    Document& document = editor_.document();
    const Scenario recorded = editor_.preview().recording().asScenario();
    const std::string played = editor_.preview().recording().inputs().back().actor;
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
    editor_.preview().restart();
    editor_.announce(tr("%1 now repeats what you played. Take control to fight it.").arg(toQt(played)));
}

} // namespace tiltyard
