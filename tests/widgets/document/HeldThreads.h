#pragma once

#include "widgets/document/Background.h"

#include <QSemaphore>

#include <memory>

namespace tiltyard::test {

/// Keeps every background thread busy while it lives, so that work which starts meanwhile is slow.
class HeldThreads {
public:
    HeldThreads() : count_(document::backgroundThreads().maxThreadCount()) {
        for (int i = 0; i < count_; ++i) {
            document::backgroundThreads().start([gate = gate_] { gate->acquire(); });
        }
    }
    HeldThreads(const HeldThreads&) = delete;
    HeldThreads& operator=(const HeldThreads&) = delete;
    ~HeldThreads() { gate_->release(count_); }

private:
    int count_;
    std::shared_ptr<QSemaphore> gate_ = std::make_shared<QSemaphore>();
};

} // namespace tiltyard::test
