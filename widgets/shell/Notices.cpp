#include "widgets/shell/Notices.h"

#include "widgets/controls/Buttons.h"
#include "widgets/controls/Icons.h"
#include "widgets/inspector/FieldEditor.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QPushButton>
#include <QToolButton>

namespace tiltyard::shell {
namespace {

QIcon iconOfLevel(Notice::Level level) {
    switch (level) {
    case Notice::Level::Warning:
        return controls::icon(QStringLiteral("warning"), &controls::Theme::warning);
    case Notice::Level::Error:
        return controls::icon(QStringLiteral("error"), &controls::Theme::error);
    default:
        return controls::icon(QStringLiteral("info"), &controls::Theme::accent);
    }
}

} // namespace

Notices::Notices(QWidget* parent) : QWidget(parent) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(1);
}

void Notices::post(const QString& topic, const Notice& notice) {
    constexpr qsizetype maxLength = 600;
    dismiss(topic);
    auto* bar = new QFrame;
    bar->setObjectName(QStringLiteral("notice"));
    bar->setProperty("tone", static_cast<int>(notice.level));
    QLabel* text =
        controls::plainLabel(notice.text.size() > maxLength ? notice.text.left(maxLength) + u'…' : notice.text);
    text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    text->setWordWrap(true);
    text->setMinimumWidth(140);
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(8, 5, 6, 5);
    row->setSpacing(6);
    row->addWidget(new controls::IconLabel(iconOfLevel(notice.level), 18));
    row->addWidget(text, 1);
    for (const Notice::Button& offered : notice.buttons) {
        auto* button = new QPushButton(offered.text);
        button->setObjectName(offered.id);
        controls::setWidgetStyle(button, &offered == &notice.buttons.front() ? controls::WidgetStyle::Primary
                                                                             : controls::WidgetStyle::Plain);
        if (offered.menu != nullptr) {
            button->setProperty("popup", true);
            button->setMenu(offered.menu);
        } else {
            connect(button, &QPushButton::clicked, this, [this, topic, run = offered.run] {
                dismiss(topic);
                // The bar may be deleted while a dialog that this opens is up.
                QMetaObject::invokeMethod(this, run, Qt::QueuedConnection);
            });
        }
        row->addWidget(button);
    }
    QToolButton* close = controls::iconButton(QStringLiteral("close"),
                                              QCoreApplication::translate("tiltyard::shell::Notices", "Dismiss"));
    connect(close, &QToolButton::clicked, this, [this, topic] { dismiss(topic); });
    row->addWidget(close);
    layout()->addWidget(bar);
    bars_[topic] = bar;
}

void Notices::dismiss(const QString& topic) {
    if (const auto bar = bars_.extract(topic)) {
        inspector::disposeLater(bar.mapped());
    }
}

QString Notices::textOf(const QString& topic) const {
    return bars_.contains(topic) ? bars_.at(topic)->findChild<QLabel*>()->text() : QString();
}

} // namespace tiltyard::shell
