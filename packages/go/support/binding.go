// Package binding is what the generated packages share: their calls to the jsii kernel, and argument checks.
package binding

import (
	"reflect"
	"strings"

	"github.com/aws/jsii-runtime-go/runtime"
)

// Module is the types of one generated package, as the kernel knows them.
type Module struct {
	prefix string
	load   func()
}

// NewModule takes what the types' names start with in the kernel, and a function that loads them there.
func NewModule(prefix string, load func()) Module {
	return Module{prefix, load}
}

// Load hands an assembly to the kernel, unless the kernel has it.
func Load(name, version string, tarball []byte) {
	runtime.Load(name, version, tarball)
}

// Members lists what a program can override. Each name is the kernel's, or `kernelName:GoName` where Go's differs.
func Members(inherited []runtime.Member, properties, methods string) []runtime.Member {
	members := append([]runtime.Member(nil), inherited...)
	for _, entry := range strings.Fields(properties) {
		name, goName := names(entry)
		members = append(members, runtime.MemberProperty{JsiiProperty: name, GoGetter: goName})
	}
	for _, entry := range strings.Fields(methods) {
		name, goName := names(entry)
		members = append(members, runtime.MemberMethod{JsiiMethod: name, GoMethod: goName})
	}
	return members
}

func names(entry string) (string, string) {
	if name, goName, differs := strings.Cut(entry, ":"); differs {
		return name, goName
	}
	return entry, strings.ToUpper(entry[:1]) + entry[1:]
}

// Struct registers the type that a nil pointer points to.
func (m Module) Struct(pointer interface{}) {
	structType := reflect.TypeOf(pointer).Elem()
	runtime.RegisterStruct(m.fqn(structType.Name()), structType)
}

// Class registers an interface and the struct that implements it, each given as a nil pointer.
func (m Module) Class(class, proxy interface{}, inherited []runtime.Member, properties, methods string) {
	classType := reflect.TypeOf(class).Elem()
	runtime.RegisterClass(m.fqn(classType.Name()), classType, Members(inherited, properties, methods), func() interface{} {
		made := reflect.New(reflect.TypeOf(proxy).Elem()).Interface()
		runtime.InitJsiiProxy(made)
		return made
	})
}

// Create makes the kernel's object for a proxy, or for a program's struct that embeds the class.
func (m Module) Create(class string, instance interface{}, arguments ...interface{}) {
	m.load()
	runtime.Create(m.fqn(class), arguments, instance)
}

// CallStatic calls a static method and stores what it returns.
func (m Module) CallStatic(class, method string, result interface{}, arguments ...interface{}) {
	m.load()
	runtime.StaticInvoke(m.fqn(class), method, arguments, result)
}

func (m Module) fqn(name string) runtime.FQN {
	return runtime.FQN(m.prefix + name)
}

// Get reads a property into result.
func Get(object interface{}, property string, result interface{}) {
	runtime.Get(object, property, result)
}

// Set writes a property.
func Set(object interface{}, property string, value interface{}) {
	runtime.Set(object, property, value)
}

// Call calls a method and stores what it returns.
func Call(object interface{}, method string, result interface{}, arguments ...interface{}) {
	runtime.Invoke(object, method, arguments, result)
}

// Do calls a method that returns nothing.
func Do(object interface{}, method string, arguments ...interface{}) {
	runtime.InvokeVoid(object, method, arguments)
}

// String gives a pointer to a copy of the text.
func String(text string) *string {
	return &text
}
