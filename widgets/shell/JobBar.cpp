#include "widgets/shell/JobBar.h"

#include "core/tasks/SlowTask.h"
#include "widgets/controls/Buttons.h"
#include "widgets/document/BackgroundTask.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QToolButton>

#include <algorithm>

namespace tiltyard::shell {

JobBar::JobBar(QWidget* parent) : QWidget(parent), title_(new controls::ElidedLabel), bar_(new QProgressBar) {
    title_->setObjectName(QStringLiteral("jobTitle"));
    bar_->setObjectName(QStringLiteral("jobProgress"));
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
        } else if (showsSeek()) {
            emit seekCancelled();
        } else {
            document::TaskList::instance().cancelAll();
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
    connect(&document::TaskList::instance(), &document::TaskList::changed, this, &JobBar::refresh);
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
        std::function<void()> useResult;
        tasks::runMonitored({.cancelled = progress->cancelCheck()}, [&] { useResult = job(*progress); });
        const auto finish = [this, progress, then = std::move(useResult)] {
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

bool JobBar::showsSeek() const {
    return seekProgress_ && !seekDelay_.isActive();
}

std::optional<JobBar::Shown> JobBar::cancellableWork() const {
    if (busy()) {
        return Shown{running_.back().title, running_.back().progress->fraction};
    }
    if (showsSeek()) {
        return Shown{tr("Simulating"), seekProgress_.value_or(0)};
    }
    const std::vector<document::BackgroundTask*>& listed = document::TaskList::instance().tasks();
    if (listed.empty()) {
        return std::nullopt;
    }
    // Of the tasks that need one navigation mesh, this is the one that bakes it.
    const auto advancing = std::ranges::find_if(listed, [](const auto* task) { return task->progress() >= 0; });
    const document::BackgroundTask& task = advancing == listed.end() ? *listed.front() : **advancing;
    return Shown{task.title(), task.progress()};
}

void JobBar::refresh() {
    constexpr int steps = 1000;
    const std::optional<Shown> work = cancellableWork();
    const Shown shown = work.value_or(Shown{tr("Loading models")});
    title_->setText(shown.title);
    bar_->setRange(0, shown.fraction > 0 ? steps : 0);
    bar_->setValue(static_cast<int>(shown.fraction * steps));
    cancel_->setVisible(work.has_value());
    setVisible(work || loadingModels_);
    if (!work) {
        poll_.stop();
    } else if (!poll_.isActive()) {
        poll_.start();
    }
}

} // namespace tiltyard::shell
