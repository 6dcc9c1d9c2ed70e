/** A Spring Boot application that keeps its entities in Skein. */
package example.boot;
