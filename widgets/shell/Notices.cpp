#include "widgets/shell/Notices.h"

#include "widgets/controls/Buttons.h"
#include "widgets/controls/Icons.h"
#include "widgets/inspector/FieldEditor.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QPushButton>
#include <QToolButton>

namespace tiltyard {
namespace {

QIcon iconOfTone(Notice::Tone tone) {
    switch (tone) {
    case Notice::Tone::Warning:
        return icon(QStringLiteral("warning"), &Theme::warning);
    case Notice::Tone::Error:
        return icon(QStringLiteral("error"), &Theme::error);
    default:
        return icon(QStringLiteral("info"), &Theme::accent);
    }
}

} // namespace

Notices::Notices(QWidget* parent) : QWidget(parent) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(1);
}

void Notices::post(const QString& topic, const Notice& notice) {
    constexpr qsizetype longest = 600;
    withdraw(topic);
    auto* bar = new QFrame;
    bar->setObjectName(QStringLiteral("notice"));
    bar->setProperty("tone", static_cast<int>(notice.tone));
    QLabel* text = plainLabel(notice.text.size() > longest ? notice.text.left(longest) + u'…' : notice.text);
    text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    text->setWordWrap(true);
    text->setMinimumWidth(140);
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(8, 5, 6, 5);
    row->setSpacing(6);
    row->addWidget(new IconLabel(iconOfTone(notice.tone), 18));
    row->addWidget(text, 1);
    for (const Notice::Button& offered : notice.buttons) {
        auto* button = new QPushButton(offered.text);
        button->setObjectName(offered.id);
        setLook(button, &offered == &notice.buttons.front() ? Look::Primary : Look::Plain);
        if (offered.menu != nullptr) {
            button->setProperty("popup", true);
            button->setMenu(offered.menu);
        } else {
            connect(button, &QPushButton::clicked, this, [this, topic, run = offered.run] {
                withdraw(topic);
                // The bar may be deleted while a dialog that this opens is up.
                QMetaObject::invokeMethod(this, run, Qt::QueuedConnection);
            });
        }
        row->addWidget(button);
    }
    QToolButton* close =
        iconButton(QStringLiteral("close"), QCoreApplication::translate("tiltyard::Notices", "Dismiss"));
    connect(close, &QToolButton::clicked, this, [this, topic] { withdraw(topic); });
    row->addWidget(close);
    layout()->addWidget(bar);
    bars_[topic] = bar;
}

void Notices::withdraw(const QString& topic) {
    if (const auto bar = bars_.extract(topic)) {
        retire(bar.mapped());
    }
}

QString Notices::textOf(const QString& topic) const {
    return bars_.contains(topic) ? bars_.at(topic)->findChild<QLabel*>()->text() : QString();
}

} // namespace tiltyard
