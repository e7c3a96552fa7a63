#pragma once

#include <functional>
#include <memory>

namespace tiltyard::inline model {
struct Project;
} // namespace tiltyard::inline model

namespace tiltyard::document {

class Document;

using Change = std::function<void(Project&)>;

/// A continuous edit, such as a drag. It shows at once and becomes one undo step when committed.
///
/// Esc, undo, another edit or its own destruction cancels it. After that every call does nothing, so a tool needs no
/// check of its own to avoid a partial edit. A default-constructed one is inactive.
class Transaction {
public:
    Transaction() = default;
    Transaction(Transaction&& other) noexcept = default;
    Transaction& operator=(Transaction&& other) noexcept;
    ~Transaction();

    bool active() const { return !pendingEdit_.expired(); }

    /// Applies `change` to the project as it was when the transaction began, in place of any earlier change.
    void update(const Change& change);

    /// Applies `change` on top of the earlier ones, as a brush stroke does.
    void extend(const Change& change);

    void commit();
    void cancel();

private:
    friend class Document;
    Transaction(Document& document, std::weak_ptr<void> pendingEdit)
        : document_(&document), pendingEdit_(std::move(pendingEdit)) {}

    Document* document_ = nullptr;
    std::weak_ptr<void> pendingEdit_;
};

} // namespace tiltyard::document
