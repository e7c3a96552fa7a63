#pragma once

#include <QEvent>
#include <QObject>
#include <QPoint>
#include <QStringList>

#include <optional>

namespace tiltyard::test {

/// The X server's own pointer and keyboard, worked through xdotool. Unlike QtTest's events, theirs pass through the
/// window manager, with its grabs and changes of focus.
///
/// Positions are on the screen. Each step returns once the application has handled it, or else fails the test.
class RealPointer : public QObject {
public:
    enum class Button : std::uint8_t { Left = 1, Middle, Right };

    RealPointer() = default;

    /// Lets go of what a failed test still holds.
    ~RealPointer() override;

    void moveTo(const QPoint& position);
    void press(Button button = Button::Left);
    void release(Button button = Button::Left);
    void click(const QPoint& position, Button button = Button::Left);
    void drag(const QPoint& from, const QPoint& to, Button button = Button::Left);
    void wheelUp();

    /// For a drag that starts a `QDrag`, whose event loop blocks until the drop.
    void dragAndDrop(const QPoint& from, const QPoint& to);

    /// Keys have X's names, such as "b", "Escape" and "shift".
    void tap(const QString& key);
    void hold(const QString& key);
    void letGo(const QString& key);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Awaited {
        QEvent::Type type = QEvent::None;
        std::optional<QPoint> position;
        bool seen = false;
    };

    void send(const QStringList& command, Awaited awaited);

    Awaited* awaited_ = nullptr;
    QStringList heldKeys_;
};

} // namespace tiltyard::test
