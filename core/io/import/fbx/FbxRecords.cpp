#include "core/io/import/fbx/FbxRecords.h"

#include "core/io/import/Limits.h"
#include "core/io/import/ModelFiles.h"

#include <QRegularExpression>
#include <QtEndian>

#include <algorithm>
#include <bit>
#include <charconv>

namespace tiltyard::io {
namespace {

constexpr std::size_t fbxVersionOffset = 23;

bool isBinaryFbx(std::string_view bytes) {
    return bytes.starts_with("Kaydara FBX");
}

bool holdsBulkData(std::string_view name) {
    return name == "Geometry" || name == "Video" || name == "Indexes" || name == "Weights";
}

void requireOfFbx(bool condition) {
    if (!condition) {
        rejectAsDamaged(QStringLiteral("FBX"));
    }
}

class BinaryFbxReader {
public:
    explicit BinaryFbxReader(std::string_view bytes)
        : bytes_(bytes), at_(fbxVersionOffset + 4), wideOffsets_(fbxVersionOf(bytes) >= 7500) {}

    void readChildren(FbxRecord& parent, std::size_t end, int depth) {
        requireOfFbx(depth < importLimits::nesting);
        while (at_ < end) {
            const std::size_t next = offset();
            if (next == 0) {
                return;
            }
            const std::size_t count = offset();
            offset();
            FbxRecord& record = parent.children.emplace_back();
            record.name = take(number<quint8>());
            requireOfFbx(next >= at_ && next <= end);
            if (!holdsBulkData(record.name)) {
                for (std::size_t i = 0; i < count; ++i) {
                    readValue(record);
                }
                readChildren(record, next, depth + 1);
            }
            at_ = next;
        }
    }

private:
    std::string_view take(std::size_t size) {
        requireOfFbx(at_ <= bytes_.size() && size <= bytes_.size() - at_);
        at_ += size;
        return bytes_.substr(at_ - size, size);
    }

    template <class T>
    T number() {
        return qFromLittleEndian<T>(take(sizeof(T)).data());
    }

    std::size_t offset() { return wideOffsets_ ? number<quint64>() : number<quint32>(); }

    template <class T>
    void readNumber(FbxRecord& record) {
        const T value = number<T>();
        record.values.push_back(
            {{}, std::is_integral_v<T> ? static_cast<std::int64_t>(value) : 0, static_cast<double>(value)});
    }

    template <class T>
    void readArray(FbxRecord& record) {
        const std::size_t count = number<quint32>();
        const bool deflated = number<quint32>() != 0;
        const std::string_view stored = take(number<quint32>());
        QByteArray data(stored.data(), static_cast<qsizetype>(stored.size()));
        requireOfFbx(count <= importLimits::accessorElements);
        if (deflated && count > 0) {
            QByteArray size(4, '\0');
            qToBigEndian(static_cast<quint32>(count * sizeof(T)), size.data());
            data = qUncompress(size + data);
        }
        requireOfFbx(static_cast<std::size_t>(data.size()) >= count * sizeof(T));
        for (std::size_t i = 0; i < count; ++i) {
            record.array.push_back(static_cast<double>(qFromLittleEndian<T>(data.constData() + i * sizeof(T))));
        }
    }

    void readText(FbxRecord& record) { record.values.push_back({std::string(take(number<quint32>()))}); }

    void readValue(FbxRecord& record) {
        using Self = BinaryFbxReader;
        constexpr std::string_view types = "CYILFDbcilfdSR";
        static constexpr void (Self::*readers[])(FbxRecord&) = {&Self::readNumber<quint8>, &Self::readNumber<qint16>,
                                                                &Self::readNumber<qint32>, &Self::readNumber<qint64>,
                                                                &Self::readNumber<float>,  &Self::readNumber<double>,
                                                                &Self::readArray<quint8>,  &Self::readArray<quint8>,
                                                                &Self::readArray<qint32>,  &Self::readArray<qint64>,
                                                                &Self::readArray<float>,   &Self::readArray<double>,
                                                                &Self::readText,           &Self::readText};
        const std::size_t type = types.find(take(1));
        requireOfFbx(type != std::string_view::npos);
        (this->*readers[type])(record);
    }

    std::string_view bytes_;
    std::size_t at_;
    bool wideOffsets_;
};

class TextFbxReader {
public:
    explicit TextFbxReader(std::string_view text) : rest_(text) {}

    /// An array is written `Name: *2 { a: 1,2 }`.
    void readChildren(FbxRecord& parent, int depth) {
        requireOfFbx(depth < importLimits::nesting);
        bool inArray = false;
        for (std::string_view token = next(); !token.empty() && token != "}"; token = next()) {
            if (token == "a:") {
                inArray = true;
            } else if (token.ends_with(':')) {
                parent.children.push_back({std::string(token.substr(0, token.size() - 1))});
                inArray = false;
            } else if (inArray) {
                parent.array.push_back(arrayElement(parent, token));
            } else if (token == "{" && (parent.children.empty() || holdsBulkData(parent.children.back().name))) {
                skipBlock();
            } else if (token == "{") {
                readChildren(parent.children.back(), depth + 1);
            } else if (!parent.children.empty()) {
                parent.children.back().values.push_back(valueOf(token));
            }
        }
    }

private:
    static FbxValue valueOf(std::string_view token) {
        if (token.starts_with('"')) {
            return {std::string(token.substr(1, token.size() - 2))};
        }
        FbxValue value{.real = QByteArrayView(token).toDouble()};
        std::from_chars(token.data(), token.data() + token.size(), value.whole);
        return value;
    }

    /// Tangents are written as the bits of their floats.
    static double arrayElement(const FbxRecord& record, std::string_view token) {
        const FbxValue value = valueOf(token);
        const bool isBits = record.name == "KeyAttrDataFloat" && token.find_first_of(".eE") == std::string_view::npos;
        return isBits ? std::bit_cast<float>(static_cast<std::uint32_t>(value.whole)) : value.real;
    }

    void drop(std::size_t size) { rest_.remove_prefix(std::min(size, rest_.size())); }

    std::string_view next() {
        constexpr std::string_view separators = " \t\r\n,";
        for (drop(rest_.find_first_not_of(separators)); rest_.starts_with(';');
             drop(rest_.find_first_not_of(separators))) {
            drop(rest_.find_first_of("\r\n"));
        }
        const std::size_t end =
            std::min(rest_.starts_with('"') ? rest_.find('"', 1) : rest_.find_first_of(" \t\r\n,;{}:"), rest_.size());
        const bool inclusive = end == 0 || rest_.starts_with('"') || rest_.substr(end).starts_with(':');
        const std::string_view token = rest_.substr(0, inclusive ? end + 1 : end);
        drop(token.size());
        return token;
    }

    void skipBlock() {
        for (int depth = 1; depth > 0 && !rest_.empty();) {
            const std::string_view token = next();
            depth += token == "{" ? 1 : token == "}" ? -1 : 0;
        }
    }

    std::string_view rest_;
};

} // namespace

const FbxRecord& FbxRecord::child(std::string_view childName) const {
    static const FbxRecord none;
    const auto found = std::ranges::find(children, childName, &FbxRecord::name);
    return found == children.end() ? none : *found;
}

const FbxValue& FbxRecord::value(std::size_t index) const {
    static const FbxValue none;
    return index < values.size() ? values[index] : none;
}

int fbxVersionOf(std::string_view bytes) {
    if (isBinaryFbx(bytes)) {
        const bool hasHeader = bytes.size() >= fbxVersionOffset + 4 && bytes[fbxVersionOffset - 2] == '\x1a';
        return hasHeader ? qFromLittleEndian<qint32>(&bytes[fbxVersionOffset]) : 0;
    }
    static const QRegularExpression version(R"(FBXVersion:\s*(\d+))");
    return version.match(QString::fromLatin1(QByteArrayView(bytes.substr(0, 4096)))).captured(1).toInt();
}

FbxRecord readFbxRecords(std::string_view bytes) {
    FbxRecord root;
    if (isBinaryFbx(bytes)) {
        BinaryFbxReader(bytes).readChildren(root, bytes.size(), 0);
    } else {
        TextFbxReader(bytes).readChildren(root, 0);
    }
    return root;
}

} // namespace tiltyard::io
