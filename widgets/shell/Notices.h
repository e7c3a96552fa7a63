#pragma once

#include <QWidget>

#include <functional>
#include <map>

class QMenu;

namespace tiltyard::shell {

/// A bar that tells or asks something without stopping the work.
struct Notice {
    enum class Level : std::uint8_t { Plain, Warning, Error };

    struct Button {
        QString id; ///< Its object name.
        QString text;
        std::function<void()> run; ///< Called after the bar has closed.
        QMenu* menu = nullptr;     ///< In place of `run`.
    };

    Level level = Level::Plain;
    QString text;
    std::vector<Button> buttons;
};

/// The notices above the viewport, at most one for each topic.
class Notices : public QWidget {
    Q_OBJECT

public:
    explicit Notices(QWidget* parent = nullptr);

    void post(const QString& topic, const Notice& notice);
    void dismiss(const QString& topic);

    /// Empty if there is no notice on the topic.
    QString textOf(const QString& topic) const;

private:
    std::map<QString, QWidget*> bars_;
};

} // namespace tiltyard::shell
