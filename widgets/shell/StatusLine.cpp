#include "widgets/shell/StatusLine.h"

#include "core/analysis/Problem.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/Icons.h"

#include <QToolButton>

#include <algorithm>

namespace tiltyard {

StatusLine::StatusLine(QWidget* parent)
    : QStatusBar(parent), text_(new ElidedLabel), readout_(new ElidedLabel), problems_(iconButton({}, {})) {
    setSizeGripEnabled(false);
    text_->setObjectName(QStringLiteral("hint"));
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLook(text_, Look::Muted);
    readout_->setObjectName(QStringLiteral("readout"));
    problems_->setObjectName(QStringLiteral("problemCount"));
    problems_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    problems_->setToolTip(tr("Show the problems"));
    addWidget(text_, 1);
    addPermanentWidget(readout_);
    addPermanentWidget(problems_);
    showProblems({});

    announcing_.setSingleShot(true);
    announcing_.setInterval(5000);
    connect(&announcing_, &QTimer::timeout, this, [this] {
        setLook(text_, Look::Muted);
        text_->setText(hint_);
    });
    connect(problems_, &QToolButton::clicked, this, &StatusLine::problemsClicked);
}

void StatusLine::setHint(const QString& hint) {
    hint_ = hint;
    if (!announcing_.isActive()) {
        text_->setText(hint);
    }
}

void StatusLine::announce(const QString& sentence) {
    setLook(text_, Look::Plain);
    text_->setText(sentence);
    announcing_.start();
}

void StatusLine::setReadout(const QString& text) {
    readout_->setText(text);
}

void StatusLine::showProblems(std::span<const Problem> problems) {
    const auto errors = static_cast<int>(std::ranges::count(problems, Severity::Error, &Problem::severity));
    const int warnings = static_cast<int>(problems.size()) - errors;
    QStringList counts;
    if (errors > 0) {
        counts.append(tr("%n error(s)", nullptr, errors));
    }
    if (warnings > 0) {
        counts.append(tr("%n warning(s)", nullptr, warnings));
    }
    problems_->setText(counts.isEmpty() ? tr("No problems") : counts.join(QLatin1String(", ")));
    problems_->setIcon(errors > 0     ? icon(QStringLiteral("error"), &Theme::error)
                       : warnings > 0 ? icon(QStringLiteral("warning"), &Theme::warning)
                                      : icon(QStringLiteral("ok"), &Theme::good));
}

} // namespace tiltyard
