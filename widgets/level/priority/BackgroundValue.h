#pragma once

#include "widgets/document/Background.h"

#include <QFutureWatcher>

#include <functional>
#include <memory>
#include <utility>

namespace tiltyard::level {

/// A result that keeps its last value while another thread works out the next.
template <class T>
class BackgroundValue {
public:
    using Shared = std::shared_ptr<const T>;

    /// `finished` is called on this thread after each piece of background work.
    explicit BackgroundValue(std::function<void()> finished) {
        QObject::connect(&watcher_, &QFutureWatcherBase::finished, &watcher_, [this, finished = std::move(finished)] {
            busy_ = false;
            if (const Shared result = watcher_.result()) {
                value_ = result;
            }
            finished();
        });
    }

    /// Never null.
    const Shared& get() const { return value_; }
    bool busy() const { return busy_; }

    /// It must not be busy. Work that is `quick` is done at once. Work that gives up returns null.
    void compute(bool quick, std::function<Shared()> work) {
        if (quick) {
            value_ = work();
        } else {
            busy_ = true;
            watcher_.setFuture(document::runInBackground(std::move(work)));
        }
    }

private:
    Shared value_ = std::make_shared<const T>();
    QFutureWatcher<Shared> watcher_;
    bool busy_ = false;
};

} // namespace tiltyard::level
