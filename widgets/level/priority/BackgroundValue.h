#pragma once

#include "widgets/document/BackgroundTask.h"

#include <functional>
#include <memory>
#include <utility>

namespace tiltyard::level {

/// A result that keeps its last value while another thread works out the next. The user's Cancel empties it.
template <class T>
class BackgroundValue {
public:
    using Shared = std::shared_ptr<const T>;

    BackgroundValue(const QString& title, std::function<void()> ended) : task_(title, std::move(ended)) {
        task_.cancelledByUser = [this] {
            value_ = std::make_shared<const T>();
            cancelledByUser_ = true;
        };
    }

    /// Never null.
    const Shared& get() const { return value_; }
    bool busy() const { return task_.running(); }
    bool cancelledByUser() const { return cancelledByUser_; }

    /// It must not be busy. Work that is `quick` is done at once.
    void compute(bool quick, const std::function<Shared()>& work) {
        cancelledByUser_ = false;
        if (quick) {
            value_ = work();
        } else {
            task_.start([this, work] { return [this, result = work()] { value_ = result; }; });
        }
    }

    /// As those of `BackgroundTask`.
    void cancel() { task_.cancel(); }
    void outdate() { task_.outdate(); }

private:
    Shared value_ = std::make_shared<const T>();
    bool cancelledByUser_ = false;
    document::BackgroundTask task_;
};

} // namespace tiltyard::level
