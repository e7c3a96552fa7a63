#include "widgets/shell/StatusLine.h"

#include "core/validation/Validation.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/Icons.h"

#include <QToolButton>

#include <algorithm>

namespace tiltyard::shell {

StatusLine::StatusLine(QWidget* parent)
    : QStatusBar(parent), text_(new controls::ElidedLabel), readout_(new controls::ElidedLabel),
      problems_(controls::iconButton({}, {})) {
    setSizeGripEnabled(false);
    text_->setObjectName(QStringLiteral("hint"));
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    controls::setWidgetStyle(text_, controls::WidgetStyle::Muted);
    readout_->setObjectName(QStringLiteral("readout"));
    problems_->setObjectName(QStringLiteral("problemCount"));
    problems_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    problems_->setToolTip(tr("Show the problems"));
    addWidget(text_, 1);
    addPermanentWidget(readout_);
    addPermanentWidget(problems_);
    showProblems({}, true);

    statusTimer_.setSingleShot(true);
    statusTimer_.setInterval(5000);
    connect(&statusTimer_, &QTimer::timeout, this, [this] {
        controls::setWidgetStyle(text_, controls::WidgetStyle::Muted);
        text_->setText(hint_);
    });
    connect(problems_, &QToolButton::clicked, this, &StatusLine::problemsClicked);
}

void StatusLine::setHint(const QString& hint) {
    hint_ = hint;
    if (!statusTimer_.isActive()) {
        text_->setText(hint);
    }
}

void StatusLine::showStatus(const QString& sentence) {
    controls::setWidgetStyle(text_, controls::WidgetStyle::Plain);
    text_->setText(sentence);
    statusTimer_.start();
}

void StatusLine::setReadout(const QString& text) {
    readout_->setText(text);
}

void StatusLine::showProblems(std::span<const Problem> problems, bool checking, bool cancelled) {
    const auto errors = static_cast<int>(std::ranges::count(problems, Severity::Error, &Problem::severity));
    const int warnings = static_cast<int>(problems.size()) - errors;
    QStringList counts;
    if (errors > 0) {
        counts.append(tr("%n error(s)", nullptr, errors));
    }
    if (warnings > 0) {
        counts.append(tr("%n warning(s)", nullptr, warnings));
    }
    if (cancelled) {
        counts.append(counts.isEmpty() ? tr("Checks cancelled") : tr("checks cancelled"));
    } else if (checking) {
        counts.append(counts.isEmpty() ? tr("Checking…") : tr("still checking…"));
    }
    problems_->setText(counts.isEmpty() ? tr("No problems") : counts.join(QLatin1String(", ")));
    problems_->setIcon(errors > 0     ? controls::icon(QStringLiteral("error"), &controls::Theme::error)
                       : warnings > 0 ? controls::icon(QStringLiteral("warning"), &controls::Theme::warning)
                       : checking     ? controls::icon(QStringLiteral("clock"))
                                      : controls::icon(QStringLiteral("ok"), &controls::Theme::good));
}

} // namespace tiltyard::shell
