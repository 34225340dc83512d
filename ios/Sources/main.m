// In src/platform/ios. It never returns.
void start_app(void);

int main(void) {
    start_app();
}
