#include "widgets/workspace/Misses.h"

#include "core/io/QtText.h"
#include "core/previews/AimSearch.h"
#include "core/sim/Recording.h"
#include "widgets/controls/Numbers.h"
#include "widgets/document/Document.h"
#include "widgets/scene/Preview.h"
#include "widgets/workspace/Editor.h"

#include <QCoreApplication>
#include <QPushButton>

namespace tiltyard::workspace {
namespace {

struct Misses {
    Q_DECLARE_TR_FUNCTIONS(Misses)
};

void applyAim(Editor& editor, const NearestPass& miss, const Attack& searched,
              const std::optional<previews::AimThatHits>& found) {
    const QString attack = io::toQt(miss.attack);
    const QString target = io::toQt(miss.target);
    const Items<Attack>& attacks = editor.document().project().attacks;
    const std::optional<std::size_t> index = attacks.indexOf(miss.attack);
    if (!index || attacks[*index] != searched) {
        editor.showStatus(Misses::tr("%1 was changed during the search. Try again.").arg(attack));
        return;
    }
    if (!found) {
        editor.showStatus(Misses::tr("No aim within %3° makes %1 hit %2.")
                              .arg(attack, target, QString::number(previews::aimSearchRange)));
        return;
    }
    editor.selectEvent(nullptr);
    editor.document().edit(Misses::tr("Make it hit"),
                           [&](Project& project) { project.attacks.edit(*index).aim = found->aim; });
    editor.preview().pause();
    editor.preview().restart(true);
    editor.preview().requestSeek(found->hitsAt);
    editor.showStatus(found->aim == searched.aim
                          ? Misses::tr("With the present values, %1 hits %2 already.").arg(attack, target)
                          : Misses::tr("%1 now hits %2 with %5° to spare, at a pitch of %3° and a yaw of %4°.")
                                .arg(attack, target, controls::numberText(found->aim.pitch, 1),
                                     controls::numberText(found->aim.yaw, 1), QString::number(found->margin)));
}

} // namespace

double momentOf(const Event& event) {
    return event.reason.nearestPass ? event.reason.nearestPass->t : event.t;
}

bool canMakeItHit(Editor& editor, const Event* event) {
    return event != nullptr && event->reason.nearestPass && !editor.preview().halted() &&
           editor.document().project().attacks.find(event->reason.nearestPass->attack) != nullptr;
}

void makeItHit(Editor& editor, const Event& miss) {
    if (!canMakeItHit(editor, &miss)) {
        return;
    }
    const sim::Recording& recording = editor.preview().recording();
    const NearestPass pass = miss.reason.nearestPass.value_or(NearestPass{});
    editor.runJob(Misses::tr("Searching for an aim"),
                  [&editor, def = recording.latestWorldDef(), inputs = recording.inputs(), actor = miss.actor, pass,
                   searched = *editor.document().project().attacks.find(pass.attack)](Progress& progress) {
                      const auto found = previews::findAimThatHits(*def, inputs, actor, pass, progress.cancelCheck());
                      return std::function<void()>(
                          [&editor, pass, searched, found] { applyAim(editor, pass, searched, found); });
                  });
}

QPushButton* makeItHitButton(Editor& editor) {
    auto* button = new QPushButton(Misses::tr("Make It Hit"));
    button->setObjectName(QStringLiteral("makeItHit"));
    button->setToolTip(Misses::tr("Finds the smallest change of aim that lands the miss, by simulating it."));
    button->hide();
    QObject::connect(&editor, &Editor::selectedEventChanged, button,
                     [&editor, button] { button->setVisible(canMakeItHit(editor, editor.selectedEvent())); });
    QObject::connect(button, &QPushButton::clicked, &editor, [&editor] {
        if (const Event* event = editor.selectedEvent()) {
            makeItHit(editor, *event);
        }
    });
    return button;
}

} // namespace tiltyard::workspace
