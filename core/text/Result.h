#pragma once

#include "core/text/Message.h"

#include <optional>
#include <string>
#include <utility>
#include <variant>

namespace tiltyard::inline text {

/// Why some input cannot be used. The cause includes the remedy where there is one.
struct Error {
    std::string file;
    Message location; ///< Such as "line 4, column 12". Empty if the whole file is at fault.
    Message cause;

    /// "file: location: cause", without the parts that are empty.
    Message message() const {
        const Message inFile = location.empty() ? cause : say(TY_TEXT("Error", "%1: %2"), location, cause);
        return file.empty() ? inFile : say(TY_TEXT("Error", "%1: %2"), file, inFile);
    }

    bool operator==(const Error&) const = default;
};

/// A value, or the reason why there is none.
template <class T = std::monostate>
class [[nodiscard]] Result {
public:
    Result() = default;
    Result(T value) : content_(std::move(value)) {}
    Result(Error error) : content_(std::move(error)) {}

    explicit operator bool() const { return content_.index() == 0; }
    T& operator*() & { return std::get<0>(content_); }
    const T& operator*() const& { return std::get<0>(content_); }
    T operator*() && { return std::get<0>(std::move(content_)); }
    T* operator->() { return &std::get<0>(content_); }
    const T* operator->() const { return &std::get<0>(content_); }
    const Error& error() const { return std::get<1>(content_); }

private:
    std::variant<T, Error> content_;
};

/// The result of work that gives no value: `return {};` on success.
using Status = Result<>;

} // namespace tiltyard::inline text
