#include "tests/journeys/RealPointer.h"

#include <QApplication>
#include <QCursor>
#include <QDrag>
#include <QKeyEvent>
#include <QProcess>
#include <QScopedValueRollback>
#include <QSet>
#include <QTest>
#include <QTimer>
#include <QWidget>

namespace tiltyard::test {
namespace {

constexpr int pointerTimeoutMs = 30'000;

bool runXdotool(const QStringList& command) {
    return QProcess::execute(QStringLiteral("xdotool"), command) == 0;
}

QString numberOf(RealPointer::Button button) {
    return QString::number(static_cast<int>(button));
}

/// A drag whose drop was ignored lives on for a while.
QSet<const QDrag*> existingDrags() {
    QSet<const QDrag*> drags;
    for (const QWidget* window : QApplication::topLevelWidgets()) {
        for (const QDrag* drag : window->findChildren<QDrag*>()) {
            drags.insert(drag);
        }
    }
    return drags;
}

} // namespace

RealPointer::~RealPointer() {
    QStringList command{"mouseup", "1", "mouseup", "2", "mouseup", "3"};
    for (const QString& key : std::as_const(heldKeys_)) {
        command << "keyup" << key;
    }
    runXdotool(command);
}

void RealPointer::moveTo(const QPoint& position) {
    if (QCursor::pos() != position) {
        send({"mousemove", QString::number(position.x()), QString::number(position.y())},
             {QEvent::MouseMove, position});
    }
}

void RealPointer::press(Button button) {
    send({"mousedown", numberOf(button)}, {QEvent::MouseButtonPress});
}

void RealPointer::release(Button button) {
    send({"mouseup", numberOf(button)}, {QEvent::MouseButtonRelease});
}

void RealPointer::click(const QPoint& position, Button button) {
    moveTo(position);
    press(button);
    release(button);
}

void RealPointer::drag(const QPoint& from, const QPoint& to, Button button) {
    moveTo(from);
    press(button);
    moveTo((from + to) / 2);
    moveTo(to);
    release(button);
}

void RealPointer::wheelUp() {
    send({"mousedown", "4", "mouseup", "4"}, {QEvent::Wheel});
}

void RealPointer::dragAndDrop(const QPoint& from, const QPoint& to) {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    const QSet<const QDrag*> earlier = existingDrags();
    bool dropped = false;
    QTimer duringDrag;
    connect(&duringDrag, &QTimer::timeout, this, [&] {
        if (!earlier.contains(existingDrags())) {
            duringDrag.stop();
            moveTo(to + QPoint(2, 0));
            moveTo(to);
            release();
            dropped = true;
        }
    });
    moveTo(from);
    press();
    duringDrag.start(10);
    for (int step = 1; step <= 3 && !dropped; ++step) {
        moveTo(from + QPoint(step * QApplication::startDragDistance(), 0));
    }
    QVERIFY2(dropped, "No drag began.");
}

void RealPointer::tap(const QString& key) {
    send({"key", "--delay", "0", key}, {QEvent::KeyRelease});
}

void RealPointer::hold(const QString& key) {
    heldKeys_.append(key);
    send({"keydown", key}, {QEvent::KeyPress});
}

void RealPointer::letGo(const QString& key) {
    heldKeys_.removeAll(key);
    send({"keyup", key}, {QEvent::KeyRelease});
}

bool RealPointer::eventFilter(QObject* watched, QEvent* event) {
    if (awaited_ != nullptr && event->type() == awaited_->type && watched->isWindowType()) {
        const auto* key = dynamic_cast<const QKeyEvent*>(event);
        const auto* mouse = dynamic_cast<const QMouseEvent*>(event);
        const bool repeats = key != nullptr && key->isAutoRepeat();
        const bool elsewhere =
            mouse != nullptr && awaited_->position && mouse->globalPosition().toPoint() != *awaited_->position;
        awaited_->seen = awaited_->seen || (!repeats && !elsewhere);
    }
    return false;
}

void RealPointer::send(const QStringList& command, Awaited awaited) {
    const QScopedValueRollback awaiting(awaited_, &awaited);
    // Installed anew, to come before the filter with which a drag takes the pointer's events.
    qApp->installEventFilter(this);
    QVERIFY2(runXdotool(command), "xdotool failed. Is it installed?");
    QVERIFY2(QTest::qWaitFor([&] { return awaited.seen; }, pointerTimeoutMs),
             qPrintable("No event came for: xdotool " + command.join(u' ')));
}

} // namespace tiltyard::test
