package binding

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/aws/jsii-runtime-go/runtime"
)

// Require panics if a required argument is nil.
func Require(parameter string, argument interface{}) {
	if checking && isNil(reflect.ValueOf(argument)) {
		panic(fmt.Errorf("parameter %s is required, but nil was provided", parameter))
	}
}

// Type describes what a parameter takes where Go can only say interface{}.
type Type struct {
	name    string
	accepts func(reflect.Value) bool
}

// Check panics if an argument that is not nil has another type.
func (t Type) Check(parameter string, argument interface{}) {
	if checking && !t.admits(reflect.ValueOf(argument)) {
		panic(fmt.Errorf("parameter %s must be one of the allowed types: %s; received %#v (a %T)", parameter, t.name, argument, argument))
	}
}

func (t Type) admits(value reflect.Value) bool {
	if value.Kind() == reflect.Interface {
		value = value.Elem()
	}
	// An object of which the kernel gave no type may be a token for anything.
	return isNil(value) || t.accepts(value) || runtime.IsAnonymousProxy(value.Interface())
}

func isNil(value reflect.Value) bool {
	return !value.IsValid() || value.Kind() == reflect.Pointer && value.IsNil()
}

// Any takes every value.
var Any = Type{"interface{}", func(reflect.Value) bool { return true }}

// Number takes all of Go's numbers, and pointers to them.
var Number = Type{"*float64", func(value reflect.Value) bool {
	value = reflect.Indirect(value)
	return value.CanFloat() || value.CanInt() || value.CanUint()
}}

// Like takes the type that a nil pointer points to, and pointers to it.
func Like(pointer interface{}) Type {
	wanted := reflect.TypeOf(pointer).Elem()
	if wanted.Kind() == reflect.Interface {
		return Type{wanted.String(), func(value reflect.Value) bool { return value.Type().Implements(wanted) }}
	}
	return Type{"*" + wanted.String(), func(value reflect.Value) bool { return reflect.Indirect(value).Type() == wanted }}
}

// ListOf takes a slice, or a pointer to one.
func ListOf(element Type) Type {
	return Type{"*[]" + element.name, func(value reflect.Value) bool {
		if value = reflect.Indirect(value); value.Kind() != reflect.Slice {
			return false
		}
		for index := 0; index < value.Len(); index++ {
			if !element.admits(value.Index(index)) {
				return false
			}
		}
		return true
	}}
}

// MapOf takes a map from strings, or a pointer to one.
func MapOf(element Type) Type {
	return Type{"*map[string]" + element.name, func(value reflect.Value) bool {
		if value = reflect.Indirect(value); value.Kind() != reflect.Map || value.Type().Key().Kind() != reflect.String {
			return false
		}
		for entries := value.MapRange(); entries.Next(); {
			if !element.admits(entries.Value()) {
				return false
			}
		}
		return true
	}}
}

// OneOf takes what any of the options takes.
func OneOf(options ...Type) Type {
	names := make([]string, len(options))
	for index, option := range options {
		names[index] = option.name
	}
	return Type{"(" + strings.Join(names, " | ") + ")", func(value reflect.Value) bool {
		for _, option := range options {
			if option.accepts(value) {
				return true
			}
		}
		return false
	}}
}
