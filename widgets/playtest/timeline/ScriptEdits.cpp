#include "widgets/playtest/timeline/ScriptEdits.h"

#include "core/io/QtText.h"
#include "core/model/Defaults.h"
#include "core/model/MoveGraph.h"
#include "widgets/controls/Icons.h"
#include "widgets/controls/Numbers.h"
#include "widgets/document/Document.h"
#include "widgets/playtest/Navigation.h"
#include "widgets/playtest/timeline/EventMarkers.h"
#include "widgets/workspace/Editor.h"

#include <QMenu>

#include <algorithm>
#include <cmath>

namespace tiltyard::playtest {
namespace {

/// A menu stays open while the project may change under it.
const Actor* actorAt(const document::Document& document, std::size_t index) {
    return document.scenario() && index < document.scenario()->actors.size() ? &document.scenario()->actors[index]
                                                                             : nullptr;
}

} // namespace

void ScriptEdits::add(workspace::Editor& editor, std::size_t actor, const ScriptStep& step) {
    document::Document& document = editor.document();
    if (!actorAt(document, actor)) {
        return;
    }
    document.editAndSelect(tr("Add script step"), [&](Project& project) {
        std::vector<ScriptStep>& script = project.scenarios.edit(document.scenarioIndex()).actors.edit(actor).script;
        const auto index =
            std::ranges::find_if(script, [&](const ScriptStep& it) { return it.at > step.at; }) - script.begin();
        script.insert(script.begin() + index, step);
        return document::Selection{document.scenarioPath() / "actors" / actor / "script" /
                                   static_cast<std::size_t>(index)};
    });
    replayToNow(editor.preview());
}

void ScriptEdits::fillNewStepMenu(QMenu& menu, workspace::Editor& editor, std::size_t actor, double at) {
    const Actor& subject = *actorAt(editor.document(), actor);
    at = std::round(at * 1000) / 1000;
    menu.addAction(tr("Add a step at %1 s").arg(controls::numberText(at, 3)))->setEnabled(false);
    const auto addEntry = [&](QMenu& in, ScriptStep step, const QString& text = {}) {
        step.at = at;
        in.addAction(QString(text.isEmpty() ? summaryOf(step) : text).replace('&', "&&"), &menu,
                     [&editor, actor, step] { add(editor, actor, step); });
    };
    if (subject.kind == ActorKind::Fighter) {
        for (const ScriptStep& step : {ScriptStep{.attack = true},
                                       {.block = true},
                                       {.block = false},
                                       {.jump = true},
                                       {.crouch = true},
                                       {.crouch = false}}) {
            addEntry(menu, step);
        }
        QMenu& presses = *menu.addMenu(tr("Press"));
        QMenu& holds = *menu.addMenu(tr("Hold"));
        QMenu& releases = *menu.addMenu(tr("Release"));
        for (const std::string& button : buttonsOf(editor.document().project())) {
            addEntry(presses, {.press = button}, io::toQt(button));
            addEntry(holds, {.hold = button}, io::toQt(button));
            addEntry(releases, {.release = button}, io::toQt(button));
        }
        QMenu& targets = *menu.addMenu(tr("Lock On"));
        for (const Actor& other : editor.document().scenario()->actors) {
            if (&other != &subject && isPawn(other.kind)) {
                addEntry(targets, {.lockOn = other.name}, io::toQt(other.name));
            }
        }
        targets.addSeparator();
        addEntry(targets, {.lockOn = std::string()});
        QMenu& moves = *menu.addMenu(tr("Move"));
        QMenu& dodges = *menu.addMenu(tr("Dodge"));
        for (const Movement movement : allValues<Movement>()) {
            addEntry(moves, {.move = movement});
            if (movement != Movement::Still) {
                addEntry(dodges, {.dodge = movement}, io::translated(labelOf(movement)));
            }
        }
        QMenu& stances = *menu.addMenu(tr("Stance"));
        for (const Stance& stance : editor.document().project().stances) {
            addEntry(stances, {.stance = stance.name});
        }
    } else if (subject.kind == ActorKind::Flyer) {
        addEntry(menu, {.goal = Target(subject.position + Vec3(0, 1, 6))});
        addEntry(menu, {.flee = Target(subject.position)});
        addEntry(menu, {.wander = true});
    }
    addEntry(menu, {.yaw = subject.yaw});
    if (subject.kind != ActorKind::Dummy && subject.kind != ActorKind::Launcher) {
        addEntry(menu, {.impulse = Vec3(0, 5, 0)});
    }
    addEntry(menu, {.teleport = subject.position});
}

void ScriptEdits::fillStepMenu(QMenu& menu, workspace::Editor& editor, std::size_t actor, std::size_t step) {
    document::Document& document = editor.document();
    document.select(document.scenarioPath() / "actors" / actor / "script" / step);
    menu.addAction(controls::icon("delete"), tr("Delete Step"), &menu, [&editor, &document, actor, step] {
        if (const Actor* subject = actorAt(document, actor); subject && step < subject->script.size()) {
            document.edit(tr("Delete script step"), [&](Project& project) {
                std::vector<ScriptStep>& script =
                    project.scenarios.edit(document.scenarioIndex()).actors.edit(actor).script;
                script.erase(script.begin() + static_cast<std::ptrdiff_t>(step));
            });
            replayToNow(editor.preview());
        }
    });
}

} // namespace tiltyard::playtest
