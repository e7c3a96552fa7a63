#include "widgets/playtest/RecordingSaver.h"

#include "core/authoring/playtest/PlaytestSetup.h"
#include "core/io/QtText.h"
#include "core/model/Names.h"
#include "core/sim/Recording.h"
#include "widgets/document/Document.h"
#include "widgets/document/PathRemap.h"
#include "widgets/playtest/Navigation.h"
#include "widgets/scene/Preview.h"
#include "widgets/workspace/CommandIds.h"
#include "widgets/workspace/Editor.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <set>
#include <utility>

namespace tiltyard::playtest {
namespace {

/// Applies to a scenario of `oldProject` the renames and removals that led to `newProject`.
Scenario migrateScenario(const Scenario& scenario, const Project& oldProject, const Project& newProject) {
    Project patched = oldProject;
    patched.scenarios = {scenario};
    for (const char* key :
         {"solids", "volumes", "fluidSurfaces", "characters", "weapons", "stances", "attacks", "flyers"}) {
        const Path list(key);
        const std::vector<std::string> before = namesIn(oldProject, list);
        const std::vector<std::string> after = namesIn(newProject, list);
        const std::set<std::string> old(before.begin(), before.end());
        const std::set<std::string> kept(after.begin(), after.end());
        for (std::size_t i = before.size(); i-- > 0;) {
            if (kept.contains(before[i])) {
                continue;
            }
            const std::vector<Path> remapped = document::remapPaths({list / i}, oldProject, newProject);
            if (!remapped.empty() && !old.contains(after[remapped[0].index(1)])) {
                rename(patched, list / i, after[remapped[0].index(1)]);
            } else {
                removeItem(patched, list / i);
            }
        }
    }
    return patched.scenarios[0];
}

} // namespace

RecordingSaver::RecordingSaver(workspace::Editor& editor) : editor_(editor) {
    connect(&editor.preview(), &scene::Preview::aboutToDiscardRecording, this, &RecordingSaver::stash);
    // The preview is notified of a new project first, so this also drops the recording that was just stashed.
    connect(&editor.document(), &document::Document::replaced, this, [this] { stashed_.clear(); });
}

void RecordingSaver::addCommands() {
    const auto played = [this] {
        return isPreviewingDocument(editor_.preview()) && editor_.preview().recording().hasInputs();
    };
    editor_.addCommand(
        {.id = workspace::commands::playtestSaveRecording,
         .text = tr("Save Recording as Scenario"),
         .menu = workspace::Menu::Playtest,
         .icon = "save",
         .help = tr("Adds a scenario whose scripts replay what was played, and that expects the same outcomes."),
         .workspace = workspace::WorkspaceId::Playtest,
         .startsGroup = true,
         .run =
             [this] {
                 const QScopedValueRollback saving(saving_, true);
                 save(capture(editor_.preview().recording()));
             },
         .enabled = played});
    editor_.addCommand({.id = workspace::commands::playtestSavePrevious,
                        .text = tr("Save Previous Recording as Scenario"),
                        .menu = workspace::Menu::Playtest,
                        .help = tr("Keeps what you played before the last restart or change of scenario."),
                        .run = [this] { savePrevious(); },
                        .enabled = [this] { return !stashed_.empty(); }});
    editor_.addCommand(
        {.id = workspace::commands::playtestUseAsScripts,
         .text = tr("Make the Recording an Opponent"),
         .menu = workspace::Menu::Playtest,
         .icon = "record",
         .help = tr("Writes what you played into that fighter's script, so that you can take another and fight it."),
         .workspace = workspace::WorkspaceId::Playtest,
         .run = [this] { useAsScripts(); },
         .enabled = [this, played] { return played() && editor_.document().scenario(); }});
}

RecordingSaver::CapturedRecording RecordingSaver::capture(const sim::Recording& recording) {
    return {authoring::scenarioFrom(recording), recording.latestWorldDef()->project(), recording.edited()};
}

void RecordingSaver::stash(const sim::Recording& recording) {
    if (!saving_) {
        stashed_.push_back(capture(recording));
        // Deferred, since the preview is in the middle of a change.
        const auto offerToSave = [this] {
            if (!stashed_.empty()) {
                editor_.offerCommand(tr("Your previous recording is not saved."), tr("Save as Scenario"),
                                     workspace::commands::playtestSavePrevious);
            }
        };
        QMetaObject::invokeMethod(this, offerToSave, Qt::QueuedConnection);
    }
}

void RecordingSaver::save(CapturedRecording captured) {
    document::Document& document = editor_.document();
    captured.sourceProject.scenarios = document.project().scenarios;
    const bool edited = captured.edited || captured.sourceProject != document.project();
    Scenario scenario = migrateScenario(captured.scenario, captured.sourceProject, document.project());
    scenario.note.clear();
    scenario.name =
        uniqueName(document.project(), Path("scenarios"), scenario.name.empty() ? "take" : scenario.name + " take");
    document.editAndSelect(tr("Save recording as scenario"), [&](Project& project) {
        project.scenarios.add(scenario);
        return document::Selection{Path("scenarios") / (project.scenarios.size() - 1)};
    });
    editor_.showStatus(
        (edited ? tr("Saved as \"%1\". The project has been edited since play began, so it may run differently.")
                : tr("Saved as \"%1\"."))
            .arg(io::toQt(scenario.name)));
}

void RecordingSaver::savePrevious() {
    CapturedRecording last = std::move(stashed_.back());
    stashed_.pop_back();
    save(std::move(last));
}

int RecordingSaver::unsavedCount() const {
    return static_cast<int>(stashed_.size()) + (editor_.preview().documentRecording().hasInputs() ? 1 : 0);
}

void RecordingSaver::saveAll() {
    const QScopedValueRollback saving(saving_, true);
    if (const sim::Recording& current = editor_.preview().documentRecording(); current.hasInputs()) {
        stashed_.push_back(capture(current));
    }
    for (CapturedRecording& captured : std::exchange(stashed_, {})) {
        save(std::move(captured));
    }
}

void RecordingSaver::stashIfRewound() {
    const sim::Recording& current = editor_.preview().documentRecording();
    if (current.hasInputs() && current.inputs().back().step.at >= current.world().time - sim::tickTolerance) {
        stash(current);
    }
}

void RecordingSaver::useAsScripts() {
    const QScopedValueRollback saving(saving_, true);
    document::Document& document = editor_.document();
    const Scenario recorded = editor_.preview().recording().asScenario();
    const std::string played = editor_.preview().recording().inputs().back().actor;
    document.editAndSelect(tr("Make the recording an opponent"), [&](Project& project) {
        const std::size_t index = document.scenarioIndex();
        Scenario& scenario = project.scenarios.edit(index);
        scenario.actors = recorded.actors;
        scenario.duration = std::max(scenario.duration, recorded.duration);
        // Another fighter becomes the player.
        const auto other = std::ranges::find_if(
            scenario.actors, [&](const Actor& it) { return it.kind == ActorKind::Fighter && it.name != played; });
        const std::size_t player = other != scenario.actors.end()
                                       ? *scenario.actors.indexOf(other->name)
                                       : authoring::addOpponent(project, index, authoring::OpponentKind::Idle);
        for (std::size_t i = 0; i < scenario.actors.size(); ++i) {
            scenario.actors.edit(i).player = i == player;
        }
        return document::Selection{document.scenarioPath() / "actors" / player};
    });
    editor_.preview().restart();
    editor_.showStatus(tr("%1 now repeats what you played. Take control to fight it.").arg(io::toQt(played)));
}

} // namespace tiltyard::playtest
