#include "lessons/lab/course/toml_file.hpp"

#include <algorithm>
#include <concepts>
#include <sstream>

#include <fmt/format.h>
#include <toml++/toml.h>

#include <inarow/error.hpp>

#include "games/base/names.hpp"

namespace inarow::lab {

struct TomlTable::Node {
    fs::path file;
    std::shared_ptr<const toml::table> root;
    const toml::table* table;
};

namespace {

template <std::copyable Value>
Value toml_value(const TomlTable& table, std::string_view key, const toml::node* node,
                 std::string_view wanted) {
    if (node == nullptr) table.refuse(key, "this key is missing");
    const auto value =
        std::floating_point<Value> ? node->value<Value>() : node->value_exact<Value>();
    if (!value) {
        table.refuse(
            key, fmt::format("expected {}{}", wanted, node->is_string() ? ", without quotes" : ""));
    }
    return *value;
}

std::vector<const toml::node*> toml_items(const TomlTable& table, std::string_view key,
                                          const toml::node* node) {
    std::vector<const toml::node*> items;
    if (node == nullptr) return items;
    if (!node->is_array()) table.refuse(key, "expected a list, in square brackets");
    for (const toml::node& item : *node->as_array()) items.push_back(&item);
    return items;
}

std::vector<std::string> toml_texts(const TomlTable& table, std::string_view key,
                                    const toml::node* node) {
    std::vector<std::string> texts;
    for (const toml::node* item : toml_items(table, key, node)) {
        texts.push_back(toml_value<std::string>(table, key, item, "a list of texts in quotes"));
    }
    return texts;
}

int toml_integer(const TomlTable& table, std::string_view key, const toml::node* node, int least,
                 int most) {
    const std::string wanted = fmt::format("a whole number from {} to {}", least, most);
    const auto value = toml_value<std::int64_t>(table, key, node, wanted);
    if (value < least || value > most) table.refuse(key, "expected " + wanted);
    return static_cast<int>(value);
}

}  // namespace

TomlTable::TomlTable(Node node) : node_(std::make_shared<const Node>(std::move(node))) {}

TomlTable TomlTable::read(const fs::path& file, int format) {
    std::shared_ptr<const toml::table> root;
    try {
        root = std::make_shared<const toml::table>(toml::parse(read_text(file)));
    } catch (const toml::parse_error& error) {
        throw Error(fmt::format("{}:{}: {}", file.string(), error.source().begin.line,
                                error.description()));
    }
    TomlTable top({file, root, root.get()});
    if (!top.has("format")) top.refuse("format", fmt::format("begin with format = {}", format));
    if (top.integer("format", 1, 1000) != format) {
        top.refuse("format", fmt::format("this program reads format {}. Update inarow", format));
    }
    return top;
}

void TomlTable::allow(std::initializer_list<std::string_view> keys) const {
    for (const auto& entry : *node_->table) {
        const std::string_view key = entry.first.str();
        if (key == "format" || std::ranges::find(keys, key) != keys.end()) continue;
        std::string reason;
        try {
            reason = fmt::format("write it as {}", std::data(keys)[find_name(keys, key, "key")]);
        } catch (const Error& error) {
            reason = error.what();
        }
        refuse(key, reason);
    }
}

bool TomlTable::has(std::string_view key) const {
    return node_->table->contains(key);
}

std::string TomlTable::text(std::string_view key,
                            const std::optional<std::string>& fallback) const {
    if (fallback && !has(key)) return *fallback;
    return toml_value<std::string>(*this, key, node_->table->get(key), "text in quotes");
}

bool TomlTable::flag(std::string_view key, bool fallback) const {
    if (!has(key)) return fallback;
    return toml_value<bool>(*this, key, node_->table->get(key), "true or false");
}

double TomlTable::number(std::string_view key) const {
    return toml_value<double>(*this, key, node_->table->get(key), "a number");
}

int TomlTable::integer(std::string_view key, int least, int most,
                       std::optional<int> fallback) const {
    if (fallback && !has(key)) return *fallback;
    return toml_integer(*this, key, node_->table->get(key), least, most);
}

std::vector<int> TomlTable::integers(std::string_view key, int least, int most) const {
    std::vector<int> numbers;
    for (const toml::node* item : toml_items(*this, key, node_->table->get(key))) {
        numbers.push_back(toml_integer(*this, key, item, least, most));
    }
    return numbers;
}

std::vector<std::string> TomlTable::texts(std::string_view key) const {
    return toml_texts(*this, key, node_->table->get(key));
}

std::vector<std::vector<std::string>> TomlTable::text_lists(std::string_view key) const {
    std::vector<std::vector<std::string>> lists;
    for (const toml::node* item : toml_items(*this, key, node_->table->get(key))) {
        lists.push_back(toml_texts(*this, key, item));
    }
    return lists;
}

TomlTable TomlTable::table(std::string_view key) const {
    const toml::table* inner = node_->table->get_as<toml::table>(key);
    if (inner == nullptr) refuse(key, fmt::format("expected a table, headed [{}]", key));
    return TomlTable({node_->file, node_->root, inner});
}

std::vector<TomlTable> TomlTable::tables(std::string_view key) const {
    const toml::node* list = node_->table->get(key);
    if (list != nullptr && !list->is_array_of_tables()) {
        refuse(key, fmt::format("expected tables, each headed [[{}]]", key));
    }
    std::vector<TomlTable> inner;
    for (const toml::node* item : toml_items(*this, key, list)) {
        inner.push_back(TomlTable({node_->file, node_->root, item->as_table()}));
    }
    return inner;
}

std::string TomlTable::place(std::string_view key) const {
    const toml::node* node = has(key) ? node_->table->get(key) : node_->table;
    return fmt::format("{}:{}", node_->file.string(), node->source().begin.line);
}

void TomlTable::refuse(std::string_view key, std::string_view reason) const {
    throw Error(fmt::format("{}: {}: {}", place(key), key, reason));
}

std::string toml_string(std::string_view text) {
    std::ostringstream out;
    out << toml::toml_formatter(toml::value<std::string>(std::string(text)),
                                toml::format_flags::allow_unicode_strings);
    return out.str();
}

}  // namespace inarow::lab
