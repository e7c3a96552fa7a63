#include "widgets/document/Transaction.h"

#include "widgets/document/Document.h"

namespace tiltyard::document {

Transaction& Transaction::operator=(Transaction&& other) noexcept {
    if (this != &other) {
        cancel();
        document_ = other.document_;
        pendingEdit_ = std::move(other.pendingEdit_);
    }
    return *this;
}

Transaction::~Transaction() {
    cancel();
}

void Transaction::update(const Change& change) {
    if (active()) {
        Project next = document_->pendingEdit_->before.project;
        change(next);
        document_->setProject(std::move(next));
    }
}

void Transaction::extend(const Change& change) {
    if (active()) {
        Project next = document_->project();
        change(next);
        document_->setProject(std::move(next));
    }
}

void Transaction::commit() {
    if (active()) {
        document_->commitTransaction();
    }
}

void Transaction::cancel() {
    if (active()) {
        document_->cancelTransaction();
    }
}

} // namespace tiltyard::document
