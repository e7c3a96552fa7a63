#include "widgets/shell/JobBar.h"

#include "widgets/controls/Buttons.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QToolButton>

namespace tiltyard::shell {

JobBar::JobBar(QWidget* parent) : QWidget(parent), title_(new controls::ElidedLabel), bar_(new QProgressBar) {
    bar_->setTextVisible(false);
    bar_->setFixedSize(110, 6);
    QToolButton* cancel = controls::iconButton({}, tr("Cancel"));
    cancel->setObjectName(QStringLiteral("cancelJob"));
    cancel->setText(tr("Cancel"));
    cancel_ = cancel;
    connect(cancel, &QToolButton::clicked, this, [this] {
        if (busy()) {
            running_.back().progress->cancelled = true;
            running_.pop_back();
        } else {
            emit seekCancelled();
        }
        refresh();
    });

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(title_);
    row->addWidget(bar_);
    row->addWidget(cancel);
    threads_.setMaxThreadCount(8); // A cancelled job may take a while to notice, and must not hold up the next.
    poll_.setInterval(100);
    connect(&poll_, &QTimer::timeout, this, &JobBar::refresh);
    seekDelay_.setSingleShot(true);
    seekDelay_.setInterval(200);
    connect(&seekDelay_, &QTimer::timeout, this, &JobBar::refresh);
    hide();
}

JobBar::~JobBar() {
    cancelAll();
    threads_.waitForDone();
}

void JobBar::run(const QString& title, workspace::Job job) {
    const auto progress = std::make_shared<workspace::Progress>();
    running_.push_back({title, progress});
    threads_.start([this, progress, job = std::move(job)] {
        const auto finish = [this, progress, then = job(*progress)] {
            const bool wanted =
                std::erase_if(running_, [&](const Running& each) { return each.progress == progress; }) > 0;
            refresh();
            if (wanted && then) {
                then();
            }
        };
        QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
    });
    refresh();
}

void JobBar::cancelAll() {
    for (const Running& each : std::exchange(running_, {})) {
        each.progress->cancelled = true;
    }
    refresh();
}

void JobBar::setLoadingModels(bool loading) {
    loadingModels_ = loading;
    refresh();
}

void JobBar::setSeekProgress(std::optional<double> fraction) {
    if (fraction && !seekProgress_) {
        seekDelay_.start();
    }
    seekProgress_ = fraction;
    refresh();
}

void JobBar::refresh() {
    constexpr int steps = 1000;
    const bool seeking = seekProgress_ && !seekDelay_.isActive();
    const double fraction = busy() ? running_.back().progress->fraction.load() : seeking ? *seekProgress_ : -1;
    title_->setText(busy() ? running_.back().title : seeking ? tr("Simulating") : tr("Loading models"));
    bar_->setRange(0, fraction < 0 ? 0 : steps);
    bar_->setValue(static_cast<int>(fraction * steps));
    cancel_->setVisible(busy() || seeking);
    setVisible(busy() || seeking || loadingModels_);
    if (!busy()) {
        poll_.stop();
    } else if (!poll_.isActive()) {
        poll_.start();
    }
}

} // namespace tiltyard::shell
