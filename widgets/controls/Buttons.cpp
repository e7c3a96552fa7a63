#include "widgets/controls/Buttons.h"

#include "widgets/controls/Icons.h"

#include <QAction>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace tiltyard::controls {

QLabel* plainLabel(const QString& text, WidgetStyle look) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setWidgetStyle(label, look);
    return label;
}

QString plainToolTip(const QString& text) {
    return text.isEmpty()
               ? text
               : QStringLiteral("<qt>%1</qt>").arg(text.toHtmlEscaped().replace(u'\n', QLatin1String("<br>")));
}

QToolButton* iconButton(const QString& iconName, const QString& name) {
    auto* button = new QToolButton;
    button->setIcon(icon(iconName, &Theme::mutedText));
    button->setIconSize({16, 16});
    button->setProperty("compact", true);
    button->setToolTip(name);
    button->setAccessibleName(name);
    return button;
}

QPushButton* pushButtonFor(QAction* action) {
    auto* button = new QPushButton;
    const auto sync = [button, action] {
        button->setText(action->text());
        button->setToolTip(action->toolTip());
        button->setEnabled(action->isEnabled());
    };
    sync();
    button->setObjectName(action->objectName());
    QObject::connect(action, &QAction::changed, button, sync);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

IconLabel::IconLabel(QIcon shown, int side, QWidget* parent) : QWidget(parent), icon_(std::move(shown)) {
    setFixedSize(side, side);
}

void IconLabel::setIcon(const QIcon& shown) {
    icon_ = shown;
    update();
}

void IconLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    icon_.paint(&painter, rect());
}

ElidedLabel::ElidedLabel(const QString& text, QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setText(text);
}

QSize ElidedLabel::minimumSizeHint() const {
    return {0, QLabel::minimumSizeHint().height()};
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(palette().color(foregroundRole()));
    painter.drawText(contentsRect(), static_cast<int>(alignment()),
                     fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
}

} // namespace tiltyard::controls
