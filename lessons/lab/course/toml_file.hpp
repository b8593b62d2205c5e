/// @file
/// Reading a TOML file that a person wrote. toml++ is behind this header, so it is compiled once.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/base/files.hpp"

namespace inarow::lab {

/// One table of a file. Whatever is missing, misspelt or of the wrong kind is an Error that names
/// the file, the line and the key. A key is required unless the call has a fallback or gives a
/// list.
class TomlTable {
public:
    /// A file's top table, whose `format` key must be `format`.
    static TomlTable read(const fs::path& file, int format);

    /// Refuses every key but these.
    void allow(std::initializer_list<std::string_view> keys) const;

    bool has(std::string_view key) const;
    std::string text(std::string_view key, const std::optional<std::string>& fallback = {}) const;
    bool flag(std::string_view key, bool fallback) const;
    double number(std::string_view key) const;
    int integer(std::string_view key, int least, int most, std::optional<int> fallback = {}) const;
    std::vector<int> integers(std::string_view key, int least, int most) const;
    std::vector<std::string> texts(std::string_view key) const;
    std::vector<std::vector<std::string>> text_lists(std::string_view key) const;
    TomlTable table(std::string_view key) const;
    std::vector<TomlTable> tables(std::string_view key) const;

    /// `file:line` of a key, or of this table if it lacks the key.
    std::string place(std::string_view key) const;

    /// Throws the Error `file:line: key: reason`.
    [[noreturn]] void refuse(std::string_view key, std::string_view reason) const;

private:
    struct Node;
    explicit TomlTable(Node node);
    std::shared_ptr<const Node> node_;
};

/// Text as a TOML string, with its quotes.
std::string toml_string(std::string_view text);

}  // namespace inarow::lab
