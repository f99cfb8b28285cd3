#pragma once

#include "checker/base/message.hpp"

/// What an edit concerns. None gives the fix away. Edits are many, so they only point to these.
namespace cpkit::subjects {

inline const Message unnamed;
inline const Message an_operator = tr("an operator");
inline const Message bound = tr("a bound or a size");
inline const Message brackets = tr("the brackets");
inline const Message branch_chain = tr("how the branches follow each other");
inline const Message calculation = tr("a calculation");
inline const Message call = tr("a call");
inline const Message call_arguments = tr("a call's arguments");
inline const Message call_depth = tr("how deep the calls may go");
inline const Message comparison = tr("a comparison");
inline const Message condition = tr("a condition");
inline const Message first_entry = tr("which entry comes first");
inline const Message first_value = tr("a variable's first value");
inline const Message how_printed = tr("how it is printed");
inline const Message how_read = tr("how the input is read");
inline const Message idle_statement = tr("a statement that does nothing");
inline const Message index = tr("an index");
inline const Message index_order = tr("the order of two indexes");
inline const Message jump = tr("where the program goes next");
inline const Message large_constant = tr("a large constant");
inline const Message list_of_lists = tr("how a list of lists is made");
inline const Message list_of_values = tr("a list of values");
inline const Message loop_bounds = tr("a loop's bounds");
inline const Message loop_direction = tr("a loop's direction");
inline const Message missed_by_branches = tr("a case that the branches miss");
inline const Message missed_by_condition = tr("a case that the condition misses");
inline const Message missing_step = tr("a step that is missing next to it");
inline const Message narrow_type = tr("a type that is too narrow");
inline const Message no_answer = tr("a case with no answer");
inline const Message number = tr("a number");
inline const Message number_format = tr("how a number is printed");
inline const Message off_by_one = tr("a value that is off by one");
inline const Message placing = tr("where the statement stands");
inline const Message presence = tr("whether the statement belongs here");
inline const Message prompt = tr("a prompt");
inline const Message quoted_text = tr("some quoted text");
inline const Message repetition = tr("whether it repeats");
inline const Message rounding = tr("the rounding");
inline const Message sequence = tr("a list's order or contents");
inline const Message slice = tr("a slice");
inline const Message spacing = tr("a space or a line end");
inline const Message unsigned_type = tr("a type with no sign");
inline const Message value = tr("a value");
inline const Message value_order = tr("the order of two values");
inline const Message value_type = tr("a value's type");
inline const Message which_function = tr("which function is called");
inline const Message which_variable = tr("which variable is used");
inline const Message whole_division = tr("a division of whole numbers");

}  // namespace cpkit::subjects
