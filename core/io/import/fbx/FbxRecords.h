#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tiltyard::io {

struct FbxValue {
    std::string text;
    std::int64_t whole = 0;
    double real = 0;
};

/// A node of an FBX file's tree, which is the same in the binary and the text form.
struct FbxRecord {
    std::string name;
    std::vector<FbxValue> values;
    std::vector<double> array;
    std::vector<FbxRecord> children;

    /// These give an empty one where there is none.
    const FbxRecord& child(std::string_view childName) const;
    const FbxValue& value(std::size_t index) const;
};

/// The version, such as 7400, or 0 if the file does not say.
int fbxVersionOf(std::string_view bytes);

/// All records but the contents of geometry, weights and images, which are Assimp's to read.
FbxRecord readFbxRecords(std::string_view bytes);

} // namespace tiltyard::io
